-- CreateTable
CREATE TABLE "SavedDraft" (
    "studyId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "source" TEXT NOT NULL,
    "changes" TEXT NOT NULL,
    "isSetAside" BOOLEAN NOT NULL DEFAULT false,
    "userId" TEXT,
    "savedAt" DATETIME NOT NULL,

    PRIMARY KEY ("studyId", "number"),
    CONSTRAINT "SavedDraft_studyId_fkey" FOREIGN KEY ("studyId") REFERENCES "Study" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "SavedDraft_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "SavedDraft_userId_idx" ON "SavedDraft"("userId");
