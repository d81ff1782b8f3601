-- AlterTable
ALTER TABLE "Participant" ADD COLUMN "earlierOutcome" TEXT;
ALTER TABLE "Participant" ADD COLUMN "unplayedVideos" TEXT;
