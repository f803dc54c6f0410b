// The oldest browsers that the client works in, under MDN's names for them.
export const browsers = { chrome: "108", firefox: "121", safari: "15.4", safari_ios: "15.4" };

/** The same for esbuild, which rewrites newer syntax and adds vendors' prefixes. */
export const target = Object.entries(browsers).map(
  ([name, version]) => name.replace("safari_", "") + version,
);
