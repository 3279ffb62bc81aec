-- History is never updated or deleted. The trigger's arguments name the columns that a redaction may rewrite.
-- A row may go only in the cascade from its ruleset, and only the sample ruleset may go.
CREATE FUNCTION guard_history() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP = 'UPDATE' AND TG_NARGS > 0 THEN
    IF to_jsonb(NEW) - TG_ARGV = to_jsonb(OLD) - TG_ARGV THEN RETURN NEW; END IF;
  ELSIF TG_OP = 'DELETE' AND TG_TABLE_NAME <> 'AuditEntry' THEN
    IF NOT EXISTS (SELECT FROM "Ruleset" WHERE "id" = OLD."rulesetId") THEN RETURN OLD; END IF;
  END IF;
  RAISE EXCEPTION 'History is never changed: % on % is refused', TG_OP, TG_TABLE_NAME;
END $$;

CREATE FUNCTION guard_ruleset() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP = 'DELETE' THEN
    IF OLD."isSample" THEN RETURN OLD; END IF;
    RAISE EXCEPTION 'History is never changed: only the sample ruleset can be removed';
  END IF;
  IF (NEW."id", NEW."slug", NEW."prefix", NEW."isSample") <> (OLD."id", OLD."slug", OLD."prefix", OLD."isSample") THEN
    RAISE EXCEPTION 'History is never changed: a ruleset keeps its address, its prefix and whether it is the sample';
  END IF;
  IF NEW."sequence" < OLD."sequence" OR (NEW."sequence" = OLD."sequence" AND NEW."head" <> OLD."head") THEN
    RAISE EXCEPTION 'History is never changed: the sequence only rises';
  END IF;
  RETURN NEW;
END $$;

CREATE TRIGGER guard BEFORE UPDATE OR DELETE ON "Ruleset" FOR EACH ROW EXECUTE FUNCTION guard_ruleset();
CREATE TRIGGER guard BEFORE UPDATE OR DELETE ON "Comment" FOR EACH ROW EXECUTE FUNCTION guard_history('text', 'salt');
CREATE TRIGGER guard BEFORE UPDATE OR DELETE ON "Evidence" FOR EACH ROW EXECUTE FUNCTION guard_history('original', 'salt');

DO $$
DECLARE
  immutable text[] := ARRAY['AuditEntry', 'LedgerEntry', 'Ruling', 'Revision', 'Erratum', 'ProposalVersion', 'Vote', 'Meeting'];
  name text;
BEGIN
  FOREACH name IN ARRAY immutable LOOP
    EXECUTE format('CREATE TRIGGER guard BEFORE UPDATE OR DELETE ON %I FOR EACH ROW EXECUTE FUNCTION guard_history()', name);
  END LOOP;
  FOREACH name IN ARRAY immutable || ARRAY['Ruleset', 'Comment', 'Evidence'] LOOP
    EXECUTE format('CREATE TRIGGER guard_truncate BEFORE TRUNCATE ON %I FOR EACH STATEMENT EXECUTE FUNCTION guard_history()', name);
  END LOOP;
END $$;
