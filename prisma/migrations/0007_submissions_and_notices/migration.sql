-- AlterTable
ALTER TABLE "Evidence" ADD COLUMN     "redactedDigest" TEXT;

-- CreateTable
CREATE TABLE "Submission" (
    "id" TEXT NOT NULL,
    "answer" BYTEA,
    "storedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Submission_pkey" PRIMARY KEY ("id")
);

DROP TRIGGER guard ON "Evidence";
CREATE TRIGGER guard BEFORE UPDATE OR DELETE ON "Evidence" FOR EACH ROW EXECUTE FUNCTION guard_history(
  'original', 'salt', 'size', 'mediaType', 'fileName', 'redactedAt', 'threadId', 'isSplit', 'title', 'text', 'translation',
  'author', 'address', 'event', 'table', 'date', 'language', 'parts', 'page', 'edits', 'words', 'redactedDigest');
UPDATE "Evidence" SET "redactedDigest" = encode(sha256("original"), 'hex') WHERE "salt" = '';

-- Tells the other processes on this database that what readers see has changed.
CREATE FUNCTION announce_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  NOTIFY lawspeaker;
  RETURN NULL;
END $$;
CREATE TRIGGER announce AFTER INSERT OR UPDATE OF "head" OR DELETE ON "Ruleset"
  FOR EACH STATEMENT EXECUTE FUNCTION announce_change();
