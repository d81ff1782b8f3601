-- AlterTable
ALTER TABLE "Participant" ADD COLUMN "markedTestAt" DATETIME;

-- CreateTable
CREATE TABLE "Verdict" (
    "participantId" TEXT NOT NULL,
    "rules" TEXT NOT NULL,
    "isLeftOut" BOOLEAN NOT NULL,

    PRIMARY KEY ("participantId", "rules"),
    CONSTRAINT "Verdict_participantId_fkey" FOREIGN KEY ("participantId") REFERENCES "Participant" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "KeptPayment" (
    "participantId" TEXT NOT NULL PRIMARY KEY,
    "studyId" TEXT NOT NULL,
    "advice" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "externalId" TEXT,
    "completionCode" TEXT,
    "parameters" TEXT NOT NULL,
    "consentedAt" DATETIME NOT NULL,
    "endedAt" DATETIME,
    CONSTRAINT "KeptPayment_studyId_fkey" FOREIGN KEY ("studyId") REFERENCES "Study" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "SpentEntry" (
    "studyId" TEXT NOT NULL,
    "hash" TEXT NOT NULL,

    PRIMARY KEY ("studyId", "hash"),
    CONSTRAINT "SpentEntry_studyId_fkey" FOREIGN KEY ("studyId") REFERENCES "Study" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "KeptPayment_studyId_idx" ON "KeptPayment"("studyId");
