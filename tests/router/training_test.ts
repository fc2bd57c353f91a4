import assert from "node:assert/strict";
import { firstPromptOutcomes, measuresOf, outcomesOf } from "../../bench/router_measures.ts";
import { readCorpus, readLabelled, split } from "../../scripts/train/corpus.ts";
import { trainModel } from "../../scripts/train/model.ts";
import { parseVocabulary } from "../../scripts/train/vocabulary.ts";
import * as roles from "../../src/router/concepts.ts";
import { CUES } from "../../src/router/cues.ts";
import { formatModel, parseModel } from "../../src/router/model/model.ts";
import { trainedModel } from "../../src/router/model/trained.ts";
import { read } from "../../src/router/reading.ts";

Deno.test("the shipped model is what training gives", () => {
  const fresh = parseModel(formatModel(trainModel(readCorpus())));
  assert.ok(formatModel(fresh) === formatModel(trainedModel()), "the model is out of date: run `deno task train`");
});

Deno.test("a model routes the fifth of the corpus that it has not seen", () => {
  const { seen, unseen } = split(readCorpus(), 0);
  const measures = measuresOf(outcomesOf(trainModel(seen), unseen));
  for (const { name, hits, of } of measures) {
    const floor = name === "level right" ? 0.85 : 0.8;
    assert.ok(name === "others sent to ultra" ? hits / of <= 0.04 : hits / of >= floor, `${name}: ${hits}/${of}`);
  }
});

Deno.test("every concept that code names is in the vocabulary", () => {
  assert.deepEqual(Object.values(roles).flat().filter((name) => !trainedModel().groups.concepts.includes(name)), []);
});

Deno.test("the cues that code knows are the vocabulary's", () => {
  assert.deepEqual(trainedModel().groups.cues, CUES);
});

Deno.test("no common harmless word is taken for a sign of risk", () => {
  const levels = new Map<string, string[]>();
  for (const { prompt, mode } of readCorpus()) {
    for (const { text, concepts } of read(trainedModel(), prompt).terms) {
      if (concepts.some((name) => roles.STAKES.includes(name))) levels.set(text, [...levels.get(text) ?? [], mode]);
    }
  }
  const harmless = [...levels].filter(([, modes]) =>
    modes.length >= 15 && modes.filter((mode) => mode === "ultra").length < modes.length / 10
  );
  assert.deepEqual(harmless.map(([text]) => text), []);
});

Deno.test("a marked word stands for its misspellings, but not for another word", () => {
  const phrases = parseVocabulary("[refactor]\n~refactor").map(([, phrase]) => phrase);
  for (const word of ["refactor", "refacter", "refacotr", "refator"]) assert.ok(phrases.includes(word), word);
  assert.ok(!phrases.includes("reactor"));
});

Deno.test("a model checked out with CRLF reads the same", () => {
  const text = formatModel(trainedModel());
  assert.deepEqual(parseModel(text.replaceAll("\n", "\r\n")), parseModel(text));
});

Deno.test("a vocabulary reads the same however it was saved", () => {
  assert.deepEqual(parseVocabulary("\ufeff# note\r\n\r\n[Fix]\r\nrepair, sort out,\r\n"), [
    ["fix", "repair"],
    ["fix", "sort out"],
  ]);
});

Deno.test("a labelled file may have a mark, CRLF and one alternative, and a bad line is named", () => {
  const file = Deno.makeTempFileSync();
  try {
    Deno.writeTextFileSync(file, '\ufeff{"prompt":"a","mode":"lite","also":"full"}\r\n\r\n');
    assert.deepEqual(readLabelled(file).map(({ also }) => also), [["full"]]);
    Deno.writeTextFileSync(file, '\n{"prompt":"a","mode":"heavy"}\n');
    assert.throws(() => readLabelled(file), /line 2 .*"mode" is "heavy"/);
  } finally {
    Deno.removeSync(file);
  }
});

Deno.test("the shipped model meets every target on the written test set", () => {
  const rows = readLabelled(new URL("../../corpus/test/written.jsonl", import.meta.url));
  const floors = { "level right": 0.85, "plainly high-stakes sent to ultra": 0.9, "Thai and mixed right": 0.8 };
  for (const { name, hits, of } of [outcomesOf(trainedModel(), rows), firstPromptOutcomes(rows)].flatMap(measuresOf)) {
    const met = name === "others sent to ultra" ? hits / of <= 0.03 : hits / of >= (floors[name] ?? 0.75);
    assert.ok(met, `${name}: ${hits}/${of}`);
  }
});
