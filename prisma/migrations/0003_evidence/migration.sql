-- CreateEnum
CREATE TYPE "CaseState" AS ENUM ('new', 'open', 'settled', 'dismissed');

-- AlterTable
ALTER TABLE "Comment" ADD COLUMN     "changeKey" TEXT,
ADD COLUMN     "field" TEXT,
ADD COLUMN     "parentId" TEXT,
ADD COLUMN     "quote" TEXT,
ADD COLUMN     "resolvedBy" TEXT,
ADD COLUMN     "suggestion" TEXT;

-- AlterTable
ALTER TABLE "Evidence" ADD COLUMN     "address" TEXT NOT NULL DEFAULT '',
ADD COLUMN     "author" TEXT NOT NULL DEFAULT '',
ADD COLUMN     "date" TEXT,
ADD COLUMN     "edits" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "event" TEXT NOT NULL DEFAULT '',
ADD COLUMN     "fileName" TEXT NOT NULL DEFAULT '',
ADD COLUMN     "isSplit" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "key" TEXT,
ADD COLUMN     "language" TEXT NOT NULL DEFAULT '',
ADD COLUMN     "mediaType" TEXT NOT NULL DEFAULT 'text/plain',
ADD COLUMN     "page" INTEGER,
ADD COLUMN     "parentId" TEXT,
ADD COLUMN     "parts" JSONB,
ADD COLUMN     "printingId" TEXT,
ADD COLUMN     "redactedAt" TIMESTAMPTZ(3),
ADD COLUMN     "serial" SERIAL NOT NULL,
ADD COLUMN     "size" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "table" TEXT NOT NULL DEFAULT '',
ADD COLUMN     "text" TEXT NOT NULL DEFAULT '',
ADD COLUMN     "threadId" TEXT,
ADD COLUMN     "threading" JSONB,
ADD COLUMN     "title" TEXT NOT NULL DEFAULT '',
ADD COLUMN     "translation" TEXT NOT NULL DEFAULT '';

-- AlterTable
ALTER TABLE "Person" ADD COLUMN     "wantsMail" BOOLEAN NOT NULL DEFAULT true;

-- CreateTable
CREATE TABLE "Printing" (
    "id" TEXT NOT NULL,
    "rulesetId" TEXT NOT NULL,
    "publication" TEXT NOT NULL,
    "language" TEXT NOT NULL,
    "region" TEXT NOT NULL,
    "year" TEXT NOT NULL,

    CONSTRAINT "Printing_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Excerpt" (
    "rulesetId" TEXT NOT NULL,
    "digest" TEXT NOT NULL,
    "salt" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "speaker" TEXT NOT NULL,
    "isPublic" BOOLEAN NOT NULL,
    "evidenceId" TEXT,
    "field" TEXT NOT NULL,
    "start" INTEGER NOT NULL,

    CONSTRAINT "Excerpt_pkey" PRIMARY KEY ("rulesetId","digest")
);

-- CreateTable
CREATE TABLE "Redaction" (
    "id" TEXT NOT NULL,
    "rulesetId" TEXT NOT NULL,
    "redactedBy" TEXT NOT NULL,
    "redactedAt" TIMESTAMPTZ(3) NOT NULL,
    "salt" TEXT NOT NULL,
    "terms" JSONB NOT NULL,
    "counts" JSONB NOT NULL,

    CONSTRAINT "Redaction_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Case" (
    "id" TEXT NOT NULL,
    "rulesetId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "state" "CaseState" NOT NULL DEFAULT 'new',
    "origin" TEXT NOT NULL,
    "question" TEXT NOT NULL,
    "decision" TEXT NOT NULL DEFAULT '',
    "method" TEXT,
    "openedBy" TEXT NOT NULL,
    "openedAt" TIMESTAMPTZ(3) NOT NULL,
    "owner" TEXT,
    "changeKey" TEXT,
    "ruling" TEXT,
    "reason" TEXT NOT NULL DEFAULT '',

    CONSTRAINT "Case_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "CaseEvidence" (
    "caseId" TEXT NOT NULL,
    "evidenceId" TEXT NOT NULL,

    CONSTRAINT "CaseEvidence_pkey" PRIMARY KEY ("caseId","evidenceId")
);

-- CreateTable
CREATE TABLE "Notification" (
    "id" SERIAL NOT NULL,
    "personId" TEXT NOT NULL,
    "rulesetId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "actor" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "readAt" TIMESTAMPTZ(3),

    CONSTRAINT "Notification_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "OutgoingMail" (
    "id" TEXT NOT NULL,
    "recipient" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "queuedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "dueAt" TIMESTAMPTZ(3),
    "lastError" TEXT,

    CONSTRAINT "OutgoingMail_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LiveDocument" (
    "proposalId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "state" BYTEA NOT NULL,
    "digest" TEXT NOT NULL,
    "fault" TEXT,

    CONSTRAINT "LiveDocument_pkey" PRIMARY KEY ("proposalId","key")
);

-- CreateIndex
CREATE INDEX "Printing_rulesetId_idx" ON "Printing"("rulesetId");

-- CreateIndex
CREATE INDEX "Excerpt_evidenceId_idx" ON "Excerpt"("evidenceId");

-- CreateIndex
CREATE UNIQUE INDEX "Case_rulesetId_number_key" ON "Case"("rulesetId", "number");

-- CreateIndex
CREATE INDEX "CaseEvidence_evidenceId_idx" ON "CaseEvidence"("evidenceId");

-- CreateIndex
CREATE INDEX "Notification_personId_id_idx" ON "Notification"("personId", "id");

-- CreateIndex
CREATE INDEX "Evidence_threadId_idx" ON "Evidence"("threadId");

-- CreateIndex
CREATE INDEX "Evidence_printingId_page_idx" ON "Evidence"("printingId", "page");

-- CreateIndex
CREATE UNIQUE INDEX "Evidence_rulesetId_key_key" ON "Evidence"("rulesetId", "key");

-- AddForeignKey
ALTER TABLE "Evidence" ADD CONSTRAINT "Evidence_printingId_fkey" FOREIGN KEY ("printingId") REFERENCES "Printing"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Printing" ADD CONSTRAINT "Printing_rulesetId_fkey" FOREIGN KEY ("rulesetId") REFERENCES "Ruleset"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Excerpt" ADD CONSTRAINT "Excerpt_rulesetId_fkey" FOREIGN KEY ("rulesetId") REFERENCES "Ruleset"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Excerpt" ADD CONSTRAINT "Excerpt_evidenceId_fkey" FOREIGN KEY ("evidenceId") REFERENCES "Evidence"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Redaction" ADD CONSTRAINT "Redaction_rulesetId_fkey" FOREIGN KEY ("rulesetId") REFERENCES "Ruleset"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Case" ADD CONSTRAINT "Case_rulesetId_fkey" FOREIGN KEY ("rulesetId") REFERENCES "Ruleset"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CaseEvidence" ADD CONSTRAINT "CaseEvidence_caseId_fkey" FOREIGN KEY ("caseId") REFERENCES "Case"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CaseEvidence" ADD CONSTRAINT "CaseEvidence_evidenceId_fkey" FOREIGN KEY ("evidenceId") REFERENCES "Evidence"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Notification" ADD CONSTRAINT "Notification_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Notification" ADD CONSTRAINT "Notification_rulesetId_fkey" FOREIGN KEY ("rulesetId") REFERENCES "Ruleset"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LiveDocument" ADD CONSTRAINT "LiveDocument_proposalId_fkey" FOREIGN KEY ("proposalId") REFERENCES "Proposal"("id") ON DELETE CASCADE ON UPDATE CASCADE;


-- Until now the only evidence was a meeting's minutes, which had no text beside the original. Text cannot hold a zero byte.
DROP TRIGGER guard ON "Evidence";
UPDATE "Evidence" e SET
  "threadId" = e."id",
  "size" = length(e."original"),
  "date" = (SELECT m."heldOn" FROM "Meeting" m WHERE m."minutesId" = e."id" LIMIT 1),
  "text" = replace(
    convert_from(decode(replace(regexp_replace(encode(e."original", 'hex'), '(..)', '\1 ', 'g'), '00 ', ''), 'hex'), 'UTF8'),
    E'\r\n', E'\n');
ALTER TABLE "Evidence" ALTER COLUMN "threadId" SET NOT NULL;

-- Each trigger's arguments name the columns that may change.
CREATE TRIGGER guard BEFORE UPDATE OR DELETE ON "Evidence" FOR EACH ROW EXECUTE FUNCTION guard_history(
  'original', 'salt', 'size', 'mediaType', 'fileName', 'redactedAt', 'threadId', 'isSplit', 'title', 'text', 'translation',
  'author', 'address', 'event', 'table', 'date', 'language', 'parts', 'page', 'edits', 'words');
DROP TRIGGER guard ON "Comment";
CREATE TRIGGER guard BEFORE UPDATE OR DELETE ON "Comment" FOR EACH ROW EXECUTE FUNCTION guard_history(
  'text', 'salt', 'quote', 'suggestion', 'resolvedBy');
CREATE TRIGGER guard BEFORE UPDATE OR DELETE ON "Excerpt" FOR EACH ROW EXECUTE FUNCTION guard_history('text', 'speaker', 'salt');
CREATE TRIGGER guard BEFORE UPDATE OR DELETE ON "Redaction" FOR EACH ROW EXECUTE FUNCTION guard_history();
CREATE TRIGGER guard_truncate BEFORE TRUNCATE ON "Excerpt" FOR EACH STATEMENT EXECUTE FUNCTION guard_history();
CREATE TRIGGER guard_truncate BEFORE TRUNCATE ON "Redaction" FOR EACH STATEMENT EXECUTE FUNCTION guard_history();

-- An original is kept byte for byte. The one exception is a redaction, which is on record before it rewrites any.
CREATE FUNCTION guard_original() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF EXISTS (SELECT FROM "Redaction" WHERE "rulesetId" = NEW."rulesetId" AND "redactedAt" = NEW."redactedAt")
    AND NEW."redactedAt" IS DISTINCT FROM OLD."redactedAt" THEN RETURN NEW; END IF;
  RAISE EXCEPTION 'History is never changed: only a logged redaction rewrites an original';
END $$;
CREATE TRIGGER guard_original BEFORE UPDATE OF "original" ON "Evidence" FOR EACH ROW EXECUTE FUNCTION guard_original();

-- Staff search. It needs no extension, and does not depend on the database's locale.
CREATE FUNCTION fold_text(text) RETURNS text LANGUAGE sql IMMUTABLE AS $$
  SELECT lower(translate(replace($1, 'ß', 'ss'),
    'ÄÖÜÀÁÂÃÅÇÈÉÊËÌÍÎÏÑÒÓÔÕØÙÚÛÝäöüàáâãåçèéêëìíîïñòóôõøùúûýÿ’',
    'AOUAAAAACEEEEIIIINOOOOOUUUYaouaaaaaceeeeiiiinooooouuuyy'''))
$$;
-- German is also written with "ae", "oe" and "ue".
CREATE FUNCTION fold_german(text) RETURNS text LANGUAGE sql IMMUTABLE SET search_path FROM CURRENT AS $$
  SELECT regexp_replace(fold_text($1), '([aou])e', '\1', 'g')
$$;
-- A vector holds at most 1 MB, and one message of noise must not stop an import.
CREATE FUNCTION search_words(whole text) RETURNS tsvector LANGUAGE plpgsql IMMUTABLE SET search_path FROM CURRENT AS $$
DECLARE
  part text := left(whole, 410000);
BEGIN
  IF length(part) > 20000 THEN
    BEGIN
      RETURN to_tsvector('english', fold_text(part)) || to_tsvector('german', fold_german(part));
    EXCEPTION WHEN program_limit_exceeded THEN
      part := left(part, 20000);
    END;
  END IF;
  RETURN to_tsvector('english', fold_text(part)) || to_tsvector('german', fold_german(part));
END $$;
ALTER TABLE "Evidence" ADD COLUMN "words" tsvector GENERATED ALWAYS AS (
  search_words("title" || ' ' || "author" || ' ' || "event" || ' ' || "fileName" || ' ' || "translation" || ' ' || "text")) STORED;
CREATE INDEX "Evidence_words_idx" ON "Evidence" USING GIN ("words");
