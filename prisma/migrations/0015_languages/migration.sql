-- AlterTable
ALTER TABLE "Person" ADD COLUMN "locale" TEXT;

-- AlterTable
ALTER TABLE "Proposal" ADD COLUMN "stateCause" JSONB;
