import { markdownLines } from "../store/markdown.ts";
import { clip } from "../store/text.ts";
import { commentsAndCode } from "./comments.ts";

const MAX_LENGTH = 160;
const MAX_LINES = 40;
const OPENING = /^(?:\s*$|#!|<\?php|<script|["']use |(?:declare|package|namespace|set)\b)/;
/** An indented line or a bracket continues an import. */
const IMPORT =
  /^(?:[\s})#]|(?:import|from|use|using|require\w*)\b|export (?:type )?[{*]|(?:const|var) [^=]{1,200}= require\()/;
const DECLARATION =
  /\b(?:class|interface|trait|enum|struct|type|module|object|record|function|func|fun|fn|def|defmodule|export)\b/;
const LEGAL =
  /copyright|\(c\) \d|©|spdx-|licen[sc]ed (?:under|to)|all rights reserved|\blicen[sc]e file|the licen[sc]e\b|free software/i;
const MARKUP = /^[\s*!|]*(?:[@\\](?:file(?:overview)?|brief|description|component)\b)?|<\/?summary>/g;
const HAS_WORD = /[A-Za-z\u00c0-\u1fff\u3040-\ud7ff]{2}/;
/** Lines that speak to a tool. */
const DIRECTIVE =
  /^(?:@|<reference|eslint[ -]|prettier-|tslint:|jshint |global |istanbul |deno-|biome-|go:|\+build|nolint|noqa|pylint:|flake8:|ruff:|mypy:|type:|-\*-|(?:en)?coding[:=]|frozen_string|typed:|rubocop:|shellcheck |phpcs:|vim:|todo\b|fixme\b|:nodoc:)/i;
/** What an editor's template puts in. */
const FILLER =
  /^(?:Module (?:dependencies|exports|variables)\b|Created (?:by|with|on)\b|(?:User|Date|Time|Author): |(?:Class|Interface|Trait) [A-Z]\w*$|\w+\.\w{1,5}$)/;
/** Divides a file into sections, and says nothing of the whole. */
const BANNER = /^\W{0,3}(?:[-=*/#─━═]{8}|[-=─━═]{2,7} .* [-=─━═]{2})/;
/** An image, alone or as a link: a badge or a logo. */
const IMAGE =
  /\[?!\[[^\]]*](?:\([^()]*\)|\[[^\]]*])?(?:](?:\([^()]*\)|\[[^\]]*])?)?|<\/?(?:img|a|sup|sub|b|i|em|strong|span|br|picture|source)\b[^<>]*>/g;
const LINK = /\[([^[\]]*)](?:\([^()]*\)|\[[^[\]]*])/g;

/** What a file is for, in its author's words: its leading comment, else the one on the export that it is about. */
export function purposeOf(text: string, mainExport: string | undefined, hasOthers = false): string {
  let place: "top" | "imports" | "code" = "top";
  let fallback = "";
  for (const part of commentsAndCode(text.split("\n"))) {
    if (typeof part === "string") {
      if (place !== "code" && !OPENING.test(part)) place = IMPORT.test(part) ? "imports" : "code";
      if (place === "code" && !mainExport) break;
      continue;
    }
    const { lines, subject, indented } = part;
    const leads = place === "top" && (OPENING.test(subject) || IMPORT.test(subject));
    const followsImports = place === "imports" && subject === "" && !lines.some((line) => BANNER.test(line));
    const isOnExport = mainExport && DECLARATION.test(subject) && declaredWords(subject).includes(mainExport);
    const sentence = (isOnExport || (leads && !indented)) && summaryOf(lines);
    // It describes one export of several, so it must say which.
    if (sentence && hasOthers && place !== "top" && !sentence.includes(mainExport!)) {
      return `${mainExport}: ${sentence}`;
    }
    if (sentence) return sentence;
    if (followsImports && !indented) fallback ||= summaryOf(lines);
  }
  return fallback;
}

/** The words of a declaration up to its parameters or its base class. */
function declaredWords(line: string): string[] {
  return line.split(/[(<]|: | extends | implements /, 1)[0]!.split(/[^\w$.]+/, 8);
}

/** A Markdown page's title and opening sentence. */
export function purposeOfPage(text: string): string {
  const head = text.slice(0, 4000);
  const lines = markdownLines(head.replace(/^---\n[^]*?\n---\n/, "")).map(({ text, isCode }) => isCode ? "" : text);
  const body = lines.join("\n").replace(IMAGE, "").replace(/^(.+)\n={3,}$/m, "# $1").replace(/^.+\n-{3,}$/gm, "");
  const title = /^# (.+)/m.exec(body)?.[1] ?? /^title: (.+)/m.exec(head.split("\n---\n", 1)[0]!)?.[1];
  const paragraphs = body.split(/\n\s*\n/, 8).map((block) => block.replace(/^\s*#.*\n/, "").trim());
  const opening = paragraphs.find((block) => /^[^\s#<[!|>`*={-]/.test(block));
  const plain = (markdown = ""): string => summaryOf(markdown.replace(LINK, "$1").split("\n"));
  return clip([plain(title), plain(opening)].filter(Boolean).join(": "), MAX_LENGTH);
}

/** The first sentence of a comment's first paragraph, unless that is a licence or code that was commented out. */
function summaryOf(lines: string[]): string {
  const paragraph: string[] = [];
  let inDirective = false;
  for (const raw of lines.slice(0, MAX_LINES)) {
    const line = raw.slice(0, 400).replace(MARKUP, "").trim();
    const isProse = HAS_WORD.test(line) && !FILLER.test(line) && !BANNER.test(line);
    inDirective = isProse && (DIRECTIVE.test(line) || (inDirective && !raw.includes("@file")));
    if (isProse && !inDirective) paragraph.push(line);
    else if (paragraph.length > 0) break;
  }
  const prose = paragraph.join(" ").replace(/\{@(?:link|code) ([^{}]*)\}/g, "$1").replace(/\s+/g, " ");
  const sentence = prose.split(/(?<!\be\.g|\bi\.e|\betc|\bvs)\. (?=[A-Z])|[.:]$/, 1)[0]?.trim() ?? "";
  const isLegal = LEGAL.test(prose) || /^This file is part of|\blicense\)?$/i.test(sentence);
  return isLegal || /[;{]$/.test(sentence) ? "" : clip(sentence, MAX_LENGTH);
}
