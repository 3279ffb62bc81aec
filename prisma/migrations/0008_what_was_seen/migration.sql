-- CreateEnum
CREATE TYPE "AnnulmentKind" AS ENUM ('withdrawn', 'rejected', 'contested');

-- AlterEnum
ALTER TYPE "VersionOrigin" ADD VALUE 'reopened';

-- AlterTable
ALTER TABLE "Comment" ADD COLUMN     "isStruck" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "LiveDocument" ADD COLUMN     "displaced" JSONB NOT NULL DEFAULT '[]';

-- AlterTable
ALTER TABLE "Meeting" ADD COLUMN     "isAttested" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "OutgoingMail" ADD COLUMN     "linkId" TEXT;

-- AlterTable
ALTER TABLE "Printing" ADD COLUMN     "mergedInto" TEXT;

-- AlterTable
ALTER TABLE "Proposal" ADD COLUMN     "beganAt" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "ProposalVersion" ADD COLUMN     "flags" JSONB,
ADD COLUMN     "sequence" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "Redaction" ADD COLUMN     "spared" JSONB NOT NULL DEFAULT '[]';

-- AlterTable
ALTER TABLE "Submission" ADD COLUMN     "request" TEXT;

-- CreateTable
CREATE TABLE "Session" (
    "id" TEXT NOT NULL,
    "personId" TEXT NOT NULL,
    "device" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "lastSeenAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Session_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Annulment" (
    "meetingId" TEXT NOT NULL,
    "rulesetId" TEXT NOT NULL,
    "kind" "AnnulmentKind" NOT NULL,
    "person" TEXT NOT NULL,
    "annulledAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Annulment_pkey" PRIMARY KEY ("meetingId")
);

-- CreateIndex
CREATE INDEX "Session_personId_idx" ON "Session"("personId");

-- AddForeignKey
ALTER TABLE "Session" ADD CONSTRAINT "Session_personId_fkey" FOREIGN KEY ("personId") REFERENCES "Person"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "OutgoingMail" ADD CONSTRAINT "OutgoingMail_linkId_fkey" FOREIGN KEY ("linkId") REFERENCES "AccessLink"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Annulment" ADD CONSTRAINT "Annulment_rulesetId_fkey" FOREIGN KEY ("rulesetId") REFERENCES "Ruleset"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Annulment" ADD CONSTRAINT "Annulment_meetingId_fkey" FOREIGN KEY ("meetingId") REFERENCES "Meeting"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE TRIGGER guard BEFORE UPDATE OR DELETE ON "Annulment" FOR EACH ROW EXECUTE FUNCTION guard_history();
CREATE TRIGGER guard_truncate BEFORE TRUNCATE ON "Annulment" FOR EACH STATEMENT EXECUTE FUNCTION guard_history();

-- Merging two printings moves pages from one to the other.
DROP TRIGGER guard ON "Evidence";
CREATE TRIGGER guard BEFORE UPDATE OR DELETE ON "Evidence" FOR EACH ROW EXECUTE FUNCTION guard_history(
  'original', 'salt', 'size', 'mediaType', 'fileName', 'redactedAt', 'threadId', 'isSplit', 'title', 'text', 'translation',
  'author', 'address', 'event', 'table', 'date', 'language', 'parts', 'page', 'edits', 'words', 'redactedDigest',
  'printingId');

-- Where the ledger stood when each version was submitted, and each proposal begun, follows from their times.
DROP TRIGGER guard ON "ProposalVersion";
UPDATE "ProposalVersion" v SET "sequence" = coalesce(
  (SELECT max(e."sequence") FROM "LedgerEntry" e WHERE e."rulesetId" = v."rulesetId" AND e."recordedAt" <= v."submittedAt"),
  0);
CREATE TRIGGER guard BEFORE UPDATE OR DELETE ON "ProposalVersion" FOR EACH ROW EXECUTE FUNCTION guard_history();
UPDATE "Proposal" p SET "beganAt" = coalesce(
  (SELECT min(v."sequence") FROM "ProposalVersion" v WHERE v."proposalId" = p."id"),
  (SELECT max(e."sequence") FROM "LedgerEntry" e WHERE e."rulesetId" = p."rulesetId" AND e."recordedAt" <= p."stateSince"),
  0);

-- Mail that waits with a link is tied to it, or dropped if the link has been revoked.
UPDATE "OutgoingMail" m SET "linkId" = l."id" FROM "AccessLink" l
  WHERE l."tokenHash" = encode(sha256(convert_to(substring(m."body" FROM '/join/([\w-]{43})'), 'UTF8')), 'hex');
DELETE FROM "OutgoingMail" WHERE "linkId" IS NULL AND "body" ~ '/join/[\w-]{43}';
