/** Imports run one way, even for types: a folder may import only those that follow it here. */
const FOLDERS = [
  "app",
  "solve",
  "make",
  "print",
  "sets",
  "sources",
  "games",
  "screen",
  "session",
  "supply",
  "offline",
  "engine",
  "ui",
  "store",
  "board",
  "play",
  "language",
];

const anyOf = (folders) => `^src/(${folders.join("|")})/`;

export default {
  forbidden: [
    ...FOLDERS.slice(1).map((folder, index) => ({
      name: `${folder}-imports-one-way`,
      severity: "error",
      from: { path: anyOf([folder]) },
      to: { path: anyOf(FOLDERS.slice(0, index + 1)) },
    })),
    { name: "no-circular", severity: "error", from: {}, to: { circular: true } },
    {
      name: "folder-is-listed",
      severity: "error",
      from: {},
      to: { path: "^src/[^/]+/", pathNot: anyOf([...FOLDERS, "styles"]) },
    },
    {
      name: "games-stay-apart",
      severity: "error",
      from: { path: "^src/games/([^/]+)/" },
      to: { path: "^src/games/", pathNot: "^src/games/$1/" },
    },
    {
      name: "import-is-found",
      severity: "error",
      from: {},
      to: { path: "^\\.", couldNotResolve: true },
    },
  ],
  options: {
    // TypeScript 7 has no compiler API to parse with.
    parser: "swc",
    doNotFollow: { path: "node_modules" },
  },
};
