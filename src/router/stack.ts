import { type Stack, STACKS } from "./kind.ts";
import { extensionOf } from "./mentions.ts";
import type { RequestText } from "./reading.ts";

/** Languages, frameworks, tools, manifests and, after a dot, file extensions. */
const SIGNS: Record<Stack, string> = {
  php: "php laravel symfony wordpress codeigniter drupal phpunit artisan eloquent yii woocommerce composer.json .php",
  node: "nodejs npm pnpm yarn typescript javascript ts js react vue svelte angular nextjs nuxt nestjs jest vitest " +
    "eslint vite webpack prisma deno bun package.json tsconfig.json .js .jsx .ts .tsx .mjs .cjs .vue .svelte",
  python: "python python3 django flask fastapi pytest pip pandas numpy sqlalchemy celery pydantic alembic mypy " +
    "requirements.txt pyproject.toml .py .ipynb",
  go: "golang goroutine goroutines gofmt golangci gorm go.mod .go",
  rust: "rust cargo tokio clippy serde axum actix cargo.toml .rs",
  ruby: "ruby rails rspec gemfile sidekiq rubocop activerecord .rb .erb",
  java: "java kotlin maven gradle junit hibernate springboot pom.xml .gradle .java .kt",
  dotnet: "dotnet csharp blazor nuget xunit .net asp.net .cs .csproj .cshtml .razor",
  swift: "swift swiftui xcode uikit .swift",
  dart: "dart flutter pubspec.yaml .dart",
  elixir: "elixir ecto liveview .ex .exs",
  cpp: "cpp cmake .c .cpp .cc .hpp",
};

/** Names that are everyday words, or no words at all, until they have a capital or a neighbour. */
const SPELLINGS: Partial<Record<Stack, string[]>> = {
  node: [" Node ", " Express ", "node app", "node server", "express app"],
  go: [" Go ", " Go,", " Go.", " in go ", "go service", "go test "],
  java: [" Spring ", "spring boot", "Spring Boot"],
  dotnet: ["C#", "c#"],
  cpp: ["C++", "c++"],
};

/** A file shows its stack by its whole name or its extension, but "example.net" is an address. */
function signsOfFile(path: string): string[] {
  const name = path.slice(path.lastIndexOf("/") + 1).toLowerCase();
  return name.endsWith(".net") ? [name] : [name, `.${extensionOf(name)}`];
}

function mostShown(shows: (stack: Stack) => number): Stack | undefined {
  const counts = STACKS.map(shows);
  const most = Math.max(...counts);
  return most > 0 ? STACKS[counts.indexOf(most)] : undefined;
}

/** A code block opens with its language, and a trace names its files: `cart.js:1:2`, `"app.py", line 3`. */
function stackOfPasted({ setAside }: RequestText): Stack | undefined {
  const pasted = setAside.map(({ text }) => text).join("\n");
  const isNamed = (sign: string): boolean =>
    sign[0] === "." ? pasted.includes(`${sign}:`) || pasted.includes(`${sign}", line`) : pasted.startsWith(`${sign}\n`);
  return pasted.includes("\n") ? mostShown((stack) => SIGNS[stack].split(" ").filter(isNamed).length) : undefined;
}

/** The stack that the user's words show most signs of or, if they show none, the stack of what was pasted. */
export function stackOf(reading: RequestText): Stack | undefined {
  const signs = new Set([...reading.words, ...reading.files.flatMap(signsOfFile)]);
  // A capital that opens a sentence says nothing: "Go fix the footer".
  const text = `${reading.request.replaceAll(". ", ".")} `;
  return mostShown((stack) =>
    SIGNS[stack].split(" ").filter((sign) => signs.has(sign)).length +
    (SPELLINGS[stack] ?? []).filter((spelling) => text.includes(spelling)).length
  ) ?? stackOfPasted(reading);
}
