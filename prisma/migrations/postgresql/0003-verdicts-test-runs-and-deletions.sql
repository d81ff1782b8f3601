-- AlterTable
ALTER TABLE "Participant" ADD COLUMN     "markedTestAt" TIMESTAMP(3);

-- CreateTable
CREATE TABLE "Verdict" (
    "participantId" TEXT COLLATE "C" NOT NULL,
    "rules" TEXT COLLATE "C" NOT NULL,
    "isLeftOut" BOOLEAN NOT NULL,

    CONSTRAINT "Verdict_pkey" PRIMARY KEY ("participantId","rules")
);

-- CreateTable
CREATE TABLE "KeptPayment" (
    "participantId" TEXT COLLATE "C" NOT NULL,
    "studyId" TEXT COLLATE "C" NOT NULL,
    "advice" TEXT COLLATE "C" NOT NULL,
    "reason" TEXT COLLATE "C" NOT NULL,
    "externalId" TEXT COLLATE "C",
    "completionCode" TEXT COLLATE "C",
    "parameters" TEXT COLLATE "C" NOT NULL,
    "consentedAt" TIMESTAMP(3) NOT NULL,
    "endedAt" TIMESTAMP(3),

    CONSTRAINT "KeptPayment_pkey" PRIMARY KEY ("participantId")
);

-- CreateTable
CREATE TABLE "SpentEntry" (
    "studyId" TEXT COLLATE "C" NOT NULL,
    "hash" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "SpentEntry_pkey" PRIMARY KEY ("studyId","hash")
);

-- CreateIndex
CREATE INDEX "KeptPayment_studyId_idx" ON "KeptPayment"("studyId");

-- AddForeignKey
ALTER TABLE "Verdict" ADD CONSTRAINT "Verdict_participantId_fkey" FOREIGN KEY ("participantId") REFERENCES "Participant"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "KeptPayment" ADD CONSTRAINT "KeptPayment_studyId_fkey" FOREIGN KEY ("studyId") REFERENCES "Study"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SpentEntry" ADD CONSTRAINT "SpentEntry_studyId_fkey" FOREIGN KEY ("studyId") REFERENCES "Study"("id") ON DELETE CASCADE ON UPDATE CASCADE;
