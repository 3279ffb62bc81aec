-- CreateTable
CREATE TABLE "Catalogue" (
    "rulesetId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "digest" TEXT NOT NULL,
    "content" JSONB NOT NULL,

    CONSTRAINT "Catalogue_pkey" PRIMARY KEY ("rulesetId","id")
);

-- CreateTable
CREATE TABLE "Implementation" (
    "rulesetId" TEXT NOT NULL,
    "rulingId" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "version" TEXT NOT NULL,
    "markedBy" TEXT NOT NULL,
    "markedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Implementation_pkey" PRIMARY KEY ("rulesetId","rulingId")
);

-- AddForeignKey
ALTER TABLE "Catalogue" ADD CONSTRAINT "Catalogue_rulesetId_fkey" FOREIGN KEY ("rulesetId") REFERENCES "Ruleset"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Implementation" ADD CONSTRAINT "Implementation_rulesetId_fkey" FOREIGN KEY ("rulesetId") REFERENCES "Ruleset"("id") ON DELETE CASCADE ON UPDATE CASCADE;

