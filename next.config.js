/** @type {import("next").NextConfig} */
export default {
  poweredByHeader: false,
  agentRules: false,
  turbopack: {
    root: import.meta.dirname,
    resolveAlias: {
      "@stdlib/assert-has-generator-support": { browser: "./components/admin/power/has-generators.cjs" },
    },
  },
  images: { unoptimized: true },
  // `npm run typecheck` does that.
  typescript: { ignoreBuildErrors: true },
  experimental: {
    authInterrupts: true,
    globalNotFound: true,
    // A server that only participants visit need not hold the researchers' pages, and starts sooner.
    preloadEntriesOnStart: false,
    serverActions: { bodySizeLimit: "4mb" },
    // Both make a participant's scripts smaller.
    turbopackMinifyBeforeChunking: false,
    turbopackChunking: { priorityRoutes: [/^\/s\//], priorityBoost: 10 },
    // Both take time to write. CI builds each clone once, and nothing reads a production build's maps.
    turbopackFileSystemCacheForBuild: !process.env.CI,
    turbopackSourceMaps: process.env.NODE_ENV !== "production",
  },
  // The security headers are in lib/server/http/security-headers.ts.
  headers: async () => [
    { source: "/admin/:path*", headers: [{ key: "Cache-Control", value: "private, no-store" }] },
  ],
};
