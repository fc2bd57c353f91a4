import assert from "node:assert/strict";
import { readMessage } from "../../src/verify/claims/message.ts";
import { sentencesSaying } from "../../src/verify/claims/phrases.ts";
import { runClaims } from "../../src/verify/claims/run_claims.ts";
import { hasCue, LANGUAGES } from "../../src/verify/languages/index.ts";

const languages = await Promise.all(LANGUAGES.map(({ load }) => load()));

/** The examples of a form that `says` gets wrong. */
async function wrongExamples(form, says) {
  const wrong = form.matches.length && form.rejects.length ? [] : [`${form.name}: lacks examples`];
  for (const text of [...form.matches, ...form.rejects]) {
    const expected = form.matches.includes(text);
    if (says(await readMessage(text)) !== expected) {
      wrong.push(`${form.name} ${expected ? "misses" : "takes"}: ${text}`);
    }
  }
  return wrong;
}

Deno.test("every run form reads its examples and none of its counterexamples", async () => {
  const forms = languages.flatMap(({ runForms }) => runForms);
  assert.equal(new Set(forms.map(({ name }) => name)).size, forms.length);
  const wrong = await Promise.all(
    forms.map((form) =>
      wrongExamples(form, (message) => runClaims(message).claims.some((claim) => claim.form === form.name))
    ),
  );
  assert.deepEqual(wrong.flat(), []);
});

Deno.test("every form of a phrase matches its examples and none of its counterexamples", async () => {
  const wrong = [];
  for (const language of languages) {
    for (const [phrase, forms] of Object.entries(language.phrases)) {
      for (const form of forms) {
        const alone = {
          ...language,
          phrases: { introducesNoFacts: language.phrases.introducesNoFacts, [phrase]: [form] },
        };
        const says = (message) => sentencesSaying({ ...message, languages: [alone] }, phrase).length > 0;
        wrong.push(...await wrongExamples(form, says));
      }
    }
  }
  assert.deepEqual(wrong, []);
});

Deno.test("the cue for delegation lets every example through", () => {
  const examples = languages.flatMap(({ phrases }) => phrases.delegated).flatMap(({ matches }) => matches);
  assert.deepEqual(examples.filter((text) => !hasCue("delegation", text)), []);
});

Deno.test("a message loads only the languages whose script it has", async () => {
  const counts = [];
  for (const text of ["42", "Tests pass.", "เทสผ่าน", "test ผ่าน"]) {
    counts.push((await readMessage(text)).languages.length);
  }
  assert.deepEqual(counts, [0, 1, 1, 2]);
});
