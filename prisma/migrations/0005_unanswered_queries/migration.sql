-- CreateTable
CREATE TABLE "UnansweredQuery" (
    "rulesetId" TEXT NOT NULL,
    "words" TEXT NOT NULL,
    "count" INTEGER NOT NULL,
    "lastAsked" TEXT NOT NULL,

    CONSTRAINT "UnansweredQuery_pkey" PRIMARY KEY ("rulesetId","words")
);

-- AddForeignKey
ALTER TABLE "UnansweredQuery" ADD CONSTRAINT "UnansweredQuery_rulesetId_fkey" FOREIGN KEY ("rulesetId") REFERENCES "Ruleset"("id") ON DELETE CASCADE ON UPDATE CASCADE;

