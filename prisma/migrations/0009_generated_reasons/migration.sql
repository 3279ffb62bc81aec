-- No table changes. From here on, a ledger entry's reason can be a message code with parameters, which an older
-- program cannot show. This migration is how that program knows to refuse the data.
SELECT 1;
