import { shellLine } from "../../../tasks/values.ts";
import { wrapperOr } from "../launchers.ts";
import type { Toolchain } from "./standard.ts";

export const go: Toolchain = {
  ecosystems: ["go"],
  standards({ named, text }) {
    // At a workspace's root, `./...` covers only the module that is there.
    const modules = text("go.work").match(/(?<=^(?:use)?[ \t]{1,8})\.[\w./-]*/gm) ?? ["."];
    const all = modules.map((path) => `${path.replace(/\/$/, "")}/...`).join(" ");
    const config = named(/^\.golangci\./);
    const noFix = config && /^ *fix ?[:=] ?true/m.test(text(config)) ? " --fix=false" : "";
    const manifest = (): string | undefined => named(/^go\.(?:mod|work)$/);
    return [
      ["test", `go test ${all}`, manifest],
      ["lint", `golangci-lint run${noFix} ${all}`, () => config],
      ["lint", `go vet ${all}`, manifest],
      ["build", `go build ${all}`, manifest],
    ];
  },
};

export const rust: Toolchain = {
  ecosystems: ["rust"],
  standards({ named, text, mentioning }) {
    const all = /^\[workspace\]/m.test(text("Cargo.toml")) ? " --workspace" : "";
    return [
      ["test", `cargo test${all}`, () => "Cargo.toml"],
      ["lint", `cargo clippy${all}`, () => named(/^\.?clippy\.toml$/) ?? mentioning(/\bclippy\b/, ["Cargo.toml"])],
      ["build", `cargo build${all}`, () => "Cargo.toml"],
    ];
  },
};

export const java: Toolchain = {
  ecosystems: ["jvm"],
  standards(folder) {
    const script = folder.named(/^build\.gradle(?:\.kts)?$/) ?? folder.named(/^settings\.gradle/);
    const isMaven = folder.names.includes("pom.xml") && !(script && !folder.names.includes("mvnw"));
    const file = isMaven ? "pom.xml" : script ?? "";
    const run = isMaven ? wrapperOr(folder, "mvnw", "mvn") : wrapperOr(folder, "gradlew", "gradle");
    const linters = isMaven
      ? { spotless: "spotless:check" }
      : { spotless: "spotlessCheck", ktlint: "ktlintCheck", detekt: "detekt", checkstyle: "checkstyleMain" };
    const [, lint] = Object.entries(linters).find(([plugin]) => folder.text(file).includes(plugin)) ?? [];
    return [
      ["test", `${run} test`, () => file],
      ["lint", `${run} ${lint}`, () => lint && file],
      ["build", `${run} ${isMaven ? "compile" : "assemble"}`, () => file],
    ];
  },
};

export const dotnet: Toolchain = {
  ecosystems: ["dotnet"],
  standards({ named, names, text }) {
    const file = named(/\.slnx?$/) ?? named(/\.[cf]sproj$/) ?? "";
    const target = names.filter((name) => /\.(?:slnx?|\w+proj)$/.test(name)).length > 1 ? ` ${shellLine([file])}` : "";
    return [
      [
        "test",
        `dotnet test${target}`,
        () => /(?:Test|Spec)s?\.[cf]sproj|Microsoft\.NET\.Test\.Sdk/i.test(text(file)) && file,
      ],
      ["build", `dotnet build${target}`, () => file],
    ];
  },
};

export const swift: Toolchain = {
  standards: ({ named, text }) => [
    ["test", "swift test", () => text("Package.swift").includes("testTarget") && "Package.swift"],
    ["lint", "swiftlint", () => named(/^\.swiftlint\.yml$/)],
    ["build", "swift build", () => named(/^Package\.swift$/)],
  ],
};

export const cpp: Toolchain = {
  standards({ text }) {
    const cmake = "cmake -B build && cmake --build build";
    const meson = "meson setup build && meson compile -C build";
    const has = (file: string, pattern: RegExp) => (): string | false => pattern.test(text(file)) && file;
    return [
      [
        "test",
        `${cmake} && ctest --test-dir build --output-on-failure`,
        has("CMakeLists.txt", /enable_testing|\bCTest\b/i),
      ],
      ["test", "meson setup build && meson test -C build", has("meson.build", /\btest\(|subdir\('tests?'/)],
      ["build", cmake, has("CMakeLists.txt", /./)],
      ["build", meson, has("meson.build", /./)],
    ];
  },
};
