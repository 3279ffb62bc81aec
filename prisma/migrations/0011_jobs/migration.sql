-- CreateEnum
CREATE TYPE "JobState" AS ENUM ('waiting', 'running', 'done', 'failed');

-- CreateTable
CREATE TABLE "Job" (
    "id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "state" "JobState" NOT NULL DEFAULT 'waiting',
    "actor" TEXT NOT NULL,
    "ruleset" TEXT,
    "letter" JSONB,
    "linkId" TEXT,
    "isResumable" BOOLEAN NOT NULL DEFAULT false,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "queuedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "dueAt" TIMESTAMPTZ(3),
    "progress" JSONB,
    "lastError" JSONB,

    CONSTRAINT "Job_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "JobPiece" (
    "jobId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "JobPiece_pkey" PRIMARY KEY ("jobId","position")
);

-- CreateIndex
CREATE INDEX "Job_dueAt_idx" ON "Job"("dueAt");

-- AddForeignKey
ALTER TABLE "Job" ADD CONSTRAINT "Job_linkId_fkey" FOREIGN KEY ("linkId") REFERENCES "AccessLink"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "JobPiece" ADD CONSTRAINT "JobPiece_jobId_fkey" FOREIGN KEY ("jobId") REFERENCES "Job"("id") ON DELETE CASCADE ON UPDATE CASCADE;


-- The outbox becomes part of the queue.
INSERT INTO "Job" ("id", "kind", "state", "actor", "letter", "linkId", "attempts", "queuedAt", "dueAt", "lastError")
SELECT "id", 'mail', (CASE WHEN "dueAt" IS NULL THEN 'failed' ELSE 'waiting' END)::"JobState", 'system',
  jsonb_build_object('recipient', "recipient", 'subject', "subject", 'body', "body"),
  "linkId", "attempts", "queuedAt", "dueAt",
  CASE WHEN "lastError" IS NOT NULL THEN
    jsonb_build_object('code', 'common.verbatim', 'params', jsonb_build_object('text', "lastError"))
  END
FROM "OutgoingMail";

DROP TABLE "OutgoingMail";
