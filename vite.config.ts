import { defineConfig, type Plugin } from "vite";

/**
 * The script that module.json names only imports the real one. A browser runs a file once for each address, so
 * the self-test would start the module again wherever that script is served through a redirect or a query.
 */
const launcher: Plugin = {
  name: "launcher",
  generateBundle(_options, bundle) {
    const main = Object.values(bundle).find((file) => file.type === "chunk" && file.isEntry);
    this.emitFile({
      type: "asset",
      fileName: "falls-and-depths.js",
      source: `import "./${main?.fileName ?? ""}";\n`,
    });
  },
};

export default defineConfig({
  logLevel: "warn",
  publicDir: false,
  plugins: [launcher],
  build: {
    target: "es2023",
    sourcemap: true,
    emptyOutDir: false,
    lib: { entry: "src/main.ts", formats: ["es"] },
    rolldownOptions: {
      // The entry may export what the self-test shares with it, so that takes no third file.
      preserveEntrySignatures: "allow-extension",
      // A hash keeps a browser from mixing the scripts of two releases.
      output: {
        minify: true,
        entryFileNames: "scripts/main-[hash].js",
        chunkFileNames: "scripts/self-test-[hash].js",
      },
    },
  },
});
