-- AlterTable
ALTER TABLE "Participant" ADD COLUMN     "earlierOutcome" "Outcome",
ADD COLUMN     "unplayedVideos" TEXT COLLATE "C";
