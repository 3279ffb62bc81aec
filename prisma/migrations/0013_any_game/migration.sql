-- AlterTable
ALTER TABLE "Ruleset" ADD COLUMN "isPrivate" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Proposal" ADD COLUMN "notBefore" TEXT;

-- AlterTable
ALTER TABLE "ProposalVersion" ADD COLUMN "notBefore" TEXT;

-- CreateTable
CREATE TABLE "Picture" (
    "rulesetId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "Picture_pkey" PRIMARY KEY ("name","rulesetId")
);

-- CreateTable
CREATE TABLE "RuleText" (
    "rulesetId" TEXT NOT NULL,
    "digest" TEXT NOT NULL,
    "rules" JSONB NOT NULL,

    CONSTRAINT "RuleText_pkey" PRIMARY KEY ("rulesetId","digest")
);

-- AddForeignKey
ALTER TABLE "Picture" ADD CONSTRAINT "Picture_rulesetId_fkey" FOREIGN KEY ("rulesetId") REFERENCES "Ruleset"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RuleText" ADD CONSTRAINT "RuleText_rulesetId_fkey" FOREIGN KEY ("rulesetId") REFERENCES "Ruleset"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE TRIGGER guard BEFORE UPDATE OR DELETE ON "Picture" FOR EACH ROW EXECUTE FUNCTION guard_history();
CREATE TRIGGER guard_truncate BEFORE TRUNCATE ON "Picture" FOR EACH STATEMENT EXECUTE FUNCTION guard_history();
CREATE TRIGGER guard BEFORE UPDATE OR DELETE ON "RuleText" FOR EACH ROW EXECUTE FUNCTION guard_history();
CREATE TRIGGER guard_truncate BEFORE TRUNCATE ON "RuleText" FOR EACH STATEMENT EXECUTE FUNCTION guard_history();

-- A ruleset that has never been public may go too. One that has been public never becomes private.
CREATE OR REPLACE FUNCTION guard_ruleset() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP = 'DELETE' THEN
    IF OLD."isSample" OR OLD."isPrivate" THEN RETURN OLD; END IF;
    RAISE EXCEPTION 'History is never changed: only the sample ruleset, or one that was never public, can be removed';
  END IF;
  IF (NEW."id", NEW."slug", NEW."prefix", NEW."isSample") <> (OLD."id", OLD."slug", OLD."prefix", OLD."isSample") THEN
    RAISE EXCEPTION 'History is never changed: a ruleset keeps its address, its prefix and whether it is the sample';
  END IF;
  IF NEW."isPrivate" AND NOT OLD."isPrivate" THEN
    RAISE EXCEPTION 'History is never changed: a public ruleset stays public';
  END IF;
  IF NEW."sequence" < OLD."sequence" OR (NEW."sequence" = OLD."sequence" AND NEW."head" <> OLD."head") THEN
    RAISE EXCEPTION 'History is never changed: the sequence only rises';
  END IF;
  RETURN NEW;
END $$;
