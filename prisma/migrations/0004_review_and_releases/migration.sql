-- AlterTable
ALTER TABLE "Erratum" DROP CONSTRAINT "Erratum_pkey",
ADD CONSTRAINT "Erratum_pkey" PRIMARY KEY ("id", "sequence");

-- AlterTable
ALTER TABLE "Vote" ADD COLUMN     "isDissent" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "Release" (
    "rulesetId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "dataset" BYTEA NOT NULL,

    CONSTRAINT "Release_pkey" PRIMARY KEY ("rulesetId","id")
);

-- CreateTable
CREATE TABLE "Dismissal" (
    "rulesetId" TEXT NOT NULL,
    "ruling" TEXT NOT NULL,
    "cause" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "reason" TEXT NOT NULL,
    "dismissedBy" TEXT NOT NULL,
    "dismissedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Dismissal_pkey" PRIMARY KEY ("rulesetId","ruling","cause")
);

-- AddForeignKey
ALTER TABLE "Release" ADD CONSTRAINT "Release_rulesetId_fkey" FOREIGN KEY ("rulesetId") REFERENCES "Ruleset"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Dismissal" ADD CONSTRAINT "Dismissal_rulesetId_fkey" FOREIGN KEY ("rulesetId") REFERENCES "Ruleset"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE TRIGGER guard BEFORE UPDATE OR DELETE ON "Release" FOR EACH ROW EXECUTE FUNCTION guard_history();
CREATE TRIGGER guard_truncate BEFORE TRUNCATE ON "Release" FOR EACH STATEMENT EXECUTE FUNCTION guard_history();
