/** The memory at which a build's process is killed. Its threads share it. */
export const BUILD_MEGABYTES = 1500;
