import { withRuby } from "../launchers.ts";
import type { Toolchain } from "./standard.ts";

export const php: Toolchain = {
  ecosystems: ["php"],
  standards({ named, text }) {
    const requires = (name: string): string | false => text("composer.json").includes(`"${name}"`) && "composer.json";
    const phpunit = (): string | undefined => named(/^phpunit(?:\.dist)?\.xml(?:\.dist)?$/);
    return [
      ["test", "php artisan test", () => named(/^artisan$/) && phpunit()],
      ["test", "vendor/bin/pest", () => requires("pestphp/pest")],
      ["test", "vendor/bin/phpunit", phpunit],
      ["lint", "vendor/bin/phpcs", () => named(/^\.?phpcs\.xml(?:\.dist)?$/)],
      ["lint", "vendor/bin/pint --test", () => requires("laravel/pint")],
      ["lint", "vendor/bin/php-cs-fixer fix --dry-run", () => requires("friendsofphp/php-cs-fixer")],
      ["types", "vendor/bin/phpstan analyse", () => named(/^phpstan(?:\.dist)?\.neon(?:\.dist)?$/)],
      ["types", "vendor/bin/psalm", () => named(/^psalm\.xml(?:\.dist)?$/)],
    ];
  },
};

export const ruby: Toolchain = {
  ecosystems: ["ruby"],
  standards(folder) {
    const { named, below, text } = folder;
    return [
      ["test", withRuby(folder, "rspec"), () => named(/^\.rspec$/) ?? below(/_spec\.rb$/)],
      ["test", "bin/rails test", () => text("bin/rails") && named(/^test$/)],
      ["lint", withRuby(folder, "standardrb"), () => named(/^\.standard\.yml$/)],
      ["lint", withRuby(folder, "rubocop"), () => named(/^\.rubocop\.yml$/)],
      ["types", withRuby(folder, "srb tc"), () => text("sorbet/config") && "sorbet/config"],
      ["types", withRuby(folder, "steep check"), () => named(/^Steepfile$/)],
    ];
  },
};

export const elixir: Toolchain = {
  standards: ({ named, text }) => [
    ["test", "mix test", () => named(/^(?:test|apps)$/)],
    ["lint", "mix credo", () => text("mix.exs").includes(":credo") && "mix.exs"],
    ["types", "mix dialyzer", () => text("mix.exs").includes(":dialyxir") && "mix.exs"],
    ["build", "mix compile", () => "mix.exs"],
  ],
};

export const dart: Toolchain = {
  standards({ named, text }) {
    const program = /\bsdk: flutter\b/.test(text("pubspec.yaml")) ? "flutter" : "dart";
    return [["test", `${program} test`, () => named(/^test$/)], ["lint", `${program} analyze`, () => "pubspec.yaml"]];
  },
};
