-- CreateTable
CREATE TABLE "SavedDraft" (
    "studyId" TEXT COLLATE "C" NOT NULL,
    "number" INTEGER NOT NULL,
    "source" TEXT COLLATE "C" NOT NULL,
    "changes" TEXT COLLATE "C" NOT NULL,
    "isSetAside" BOOLEAN NOT NULL DEFAULT false,
    "userId" TEXT COLLATE "C",
    "savedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "SavedDraft_pkey" PRIMARY KEY ("studyId","number")
);

-- CreateIndex
CREATE INDEX "SavedDraft_userId_idx" ON "SavedDraft"("userId");

-- AddForeignKey
ALTER TABLE "SavedDraft" ADD CONSTRAINT "SavedDraft_studyId_fkey" FOREIGN KEY ("studyId") REFERENCES "Study"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SavedDraft" ADD CONSTRAINT "SavedDraft_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;
