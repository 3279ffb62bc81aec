-- Older programs stored shifted times if the session's zone was not UTC. The program mends them in this migration, since
-- that takes the ledger's hashes: see lib/server/db/repair-times.ts.

-- As before, but an original is left out of the comparison, where it would take many times its size in memory.
CREATE OR REPLACE FUNCTION guard_history() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  old_row record := OLD;
  new_row record := NEW;
BEGIN
  IF TG_OP = 'UPDATE' AND TG_NARGS > 0 THEN
    IF 'original' = ANY(TG_ARGV) THEN
      old_row."original" := NULL;
      new_row."original" := NULL;
    END IF;
    IF to_jsonb(new_row) - TG_ARGV = to_jsonb(old_row) - TG_ARGV THEN RETURN NEW; END IF;
  ELSIF TG_OP = 'DELETE' AND TG_TABLE_NAME <> 'AuditEntry' THEN
    IF NOT EXISTS (SELECT FROM "Ruleset" WHERE "id" = OLD."rulesetId") THEN RETURN OLD; END IF;
  END IF;
  RAISE EXCEPTION 'History is never changed: % on % is refused', TG_OP, TG_TABLE_NAME;
END $$;

-- Large originals are photos and PDFs, which do not compress. Trying would take another copy of each in memory.
ALTER TABLE "Evidence" ALTER COLUMN "original" SET STORAGE EXTERNAL;
