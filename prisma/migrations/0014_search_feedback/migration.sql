-- AlterTable
ALTER TABLE "UnansweredQuery" ADD COLUMN "unsure" INTEGER NOT NULL DEFAULT 0;

-- CreateTable
CREATE TABLE "SearchFeedback" (
    "rulesetId" TEXT NOT NULL,
    "words" TEXT NOT NULL,
    "ruling" TEXT NOT NULL,
    "helped" INTEGER NOT NULL,
    "failed" INTEGER NOT NULL,

    CONSTRAINT "SearchFeedback_pkey" PRIMARY KEY ("rulesetId","words","ruling")
);

-- AddForeignKey
ALTER TABLE "SearchFeedback" ADD CONSTRAINT "SearchFeedback_rulesetId_words_fkey" FOREIGN KEY ("rulesetId", "words") REFERENCES "UnansweredQuery"("rulesetId", "words") ON DELETE CASCADE ON UPDATE CASCADE;
