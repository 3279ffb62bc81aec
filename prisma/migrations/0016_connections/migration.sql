-- AlterTable
ALTER TABLE "Job" ADD COLUMN     "destinationId" TEXT,
ADD COLUMN     "mailboxId" TEXT;

-- AlterTable
ALTER TABLE "Notification" ADD COLUMN     "evidence" TEXT;

-- AlterTable
ALTER TABLE "Session" ADD COLUMN     "identityId" TEXT;

-- CreateTable
CREATE TABLE "Identity" (
    "id" TEXT NOT NULL,
    "issuer" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "personId" TEXT NOT NULL,
    "label" TEXT NOT NULL,
    "linkedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Identity_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Destination" (
    "id" TEXT NOT NULL,
    "rulesetId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "settings" JSONB NOT NULL,
    "secret" TEXT,
    "isPaused" BOOLEAN NOT NULL DEFAULT false,
    "saves" INTEGER NOT NULL DEFAULT 0,
    "cursor" INTEGER,
    "aim" INTEGER,
    "partsSent" INTEGER NOT NULL DEFAULT 0,
    "isAsked" BOOLEAN NOT NULL DEFAULT false,
    "waitUntil" TIMESTAMPTZ(3),
    "reachedAt" TIMESTAMPTZ(3),
    "lastError" JSONB,
    "commit" TEXT,
    "edits" JSONB,
    "overwrite" JSONB,
    "written" INTEGER,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Destination_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Mailbox" (
    "rulesetId" TEXT NOT NULL,
    "settings" JSONB NOT NULL,
    "secret" TEXT,
    "isPaused" BOOLEAN NOT NULL DEFAULT false,
    "saves" INTEGER NOT NULL DEFAULT 0,
    "uidValidity" TEXT NOT NULL DEFAULT '',
    "lastUid" BIGINT NOT NULL DEFAULT 0,
    "added" INTEGER NOT NULL DEFAULT 0,
    "skipped" JSONB NOT NULL DEFAULT '[]',
    "reachedAt" TIMESTAMPTZ(3),
    "lastError" JSONB,

    CONSTRAINT "Mailbox_pkey" PRIMARY KEY ("rulesetId")
);

-- CreateIndex
CREATE INDEX "Identity_personId_idx" ON "Identity"("personId");

-- CreateIndex
CREATE UNIQUE INDEX "Identity_issuer_subject_key" ON "Identity"("issuer", "subject");

-- CreateIndex
CREATE INDEX "Destination_rulesetId_idx" ON "Destination"("rulesetId");

-- CreateIndex
CREATE UNIQUE INDEX "Job_destinationId_key" ON "Job"("destinationId");

-- CreateIndex
CREATE UNIQUE INDEX "Job_mailboxId_key" ON "Job"("mailboxId");

-- AddForeignKey
ALTER TABLE "Identity" ADD CONSTRAINT "Identity_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Session" ADD CONSTRAINT "Session_identityId_fkey" FOREIGN KEY ("identityId") REFERENCES "Identity"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Destination" ADD CONSTRAINT "Destination_rulesetId_fkey" FOREIGN KEY ("rulesetId") REFERENCES "Ruleset"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Mailbox" ADD CONSTRAINT "Mailbox_rulesetId_fkey" FOREIGN KEY ("rulesetId") REFERENCES "Ruleset"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Job" ADD CONSTRAINT "Job_destinationId_fkey" FOREIGN KEY ("destinationId") REFERENCES "Destination"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Job" ADD CONSTRAINT "Job_mailboxId_fkey" FOREIGN KEY ("mailboxId") REFERENCES "Mailbox"("rulesetId") ON DELETE CASCADE ON UPDATE CASCADE;

