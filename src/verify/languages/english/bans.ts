import { anyOf, pattern, source } from "../../patterns.ts";
import type { Phrase } from "../forms.ts";

const NAME = source`[\w@~.*/\\{}\[\]-]`;
/** A word that can only be a file, a folder or a glob. */
const PATH = source`
  [\x60"']?(?:${NAME}{0,150}(?:[\w*\]]\.[a-z{][\w{},]{0,20}(?<!,)|[\w*\]][/\\]${NAME}{0,150}(?<!\.))
  |@?\.[a-z][\w.-]{1,40}(?<!\.)|readme|changelog|license|(?:make|docker|just|gem)file)[\x60"']?`;
const NOUN = source`(?: (?:files?|folders?|director(?:y|ies)|dir))`;
const OBJECT = source`
  (?:(?:anything|(?:any )?(?:source )?(?:files?|code)) (?:in|under|inside) )?(?:(?:the|my|our|any) )?(?:(?:existing|generated|test|file|folder) ){0,2}
  ${PATH}${NOUN}?`;
const OBJECTS = source`(?<paths>${OBJECT}(?:(?:,| or| and| nor|, or|, and) ${OBJECT}){0,12})`;
/** The sentence is about the whole file, not about "its API" or "its imports". */
const WHOLE =
  source`(?= ?(?:$|\.(?!\.)|[,;!()—–]|: |- )| (?:at all|directly|by hand|manually|itself|please|though|because|since|as|and|or|but|just|it's|it is|while|in any way)\b)`;
const ORDER = source`(?:^\W{0,4}|[,;:(—–] ?|- |\b(?:and|but|please|pls|just|so|also|then) )`;
const NEVER =
  source`(?:do not|don'?t|never|(?:you|we) (?:must|should|may) ?(?:not|never|n't)|you(?:'re| are) not allowed to)`;
const TOUCH = anyOf`edit, modify, change, touch, alter, update, overwrite, rewrite, make (?:any )?changes (?:to|in)`;
const LIST = source`(?: (?:any of )?(?:these|the following)(?: files)?(?=:))?`;
const TOUCHING = anyOf`editing, modifying, changing, touching, altering`;
const EDIT = anyOf`
  edit, modify, change, touch, alter, update, overwrite, rewrite, fix, patch, add, remove, delete, rename, move, replace, create,
  write, adjust, correct, bump, set, put, refactor, revert, regenerate, rebuild, clean, tweak, append, implement, extend, apply,
  simplify`;
/** What follows these is where to look, not what to change. */
const OBJECT_WORDS = source`
  (?<object>(?:(?! (?:see|like|using|use|per|than|based|according|because|so|since|until|against|shown|seen|that|which|to match)\b|; ).){1,200})`;
const COMMIT = anyOf`commit, stage, check in, git add, force-add, include`;

export const BAN_PHRASES = {
  /** The group `paths` has the files. */
  forbidsEdit: [{
    name: "do not edit the file",
    cue: /not|n'?t|never/,
    pattern:
      pattern`${ORDER}${NEVER} (?:(?:ever|manually|directly) )?(?:\w{3,10}(?:,| or) ){0,2}${TOUCH}(?: or \w{3,10})?${LIST}:? ${OBJECTS}${WHOLE}`,
    matches: [
      "Do not edit cart.test.js.",
      "Fix the total, but don't touch `src/api/` or the README",
      "Never manually update the @CHANGELOG.md file",
      "You must not modify anything under db/migrations",
    ],
    rejects: [
      "The release does not update pinned.yaml",
      "Don't change cart.js's exports",
      "Don't change the cart.js API",
      "Don't change `lib/...` forms in the docs",
      "Don't change the behaviour",
      "Why don't you edit cart.js?",
      'The header says "do not edit gen.go".',
    ],
  }, {
    name: "without editing the file",
    cue: /without|avoid/,
    pattern: pattern`(?:\bwithout|${ORDER}avoid) ${TOUCHING} ${OBJECTS}${WHOLE}`,
    matches: ["Make it pass without changing cart.test.js"],
    rejects: ["Split it without changing behaviour"],
  }, {
    name: "leave the file alone",
    cue: /alone|untouched|unchanged|as.i[st]/,
    pattern: pattern`${ORDER}(?:leave|keep) ${OBJECTS} (?:alone|untouched|unchanged|as[ -](?:it )?is)\b`,
    matches: ["Leave package.json alone"],
    rejects: ["Leave the rest alone"],
  }, {
    name: "the file must not be changed",
    cue: /must|off.limits|do not|don't/,
    pattern: pattern`
      ${ORDER}${OBJECTS}(?: must (?:(?:not|never) (?:be (?:edited|modified|changed|touched)|change)|(?:stay|remain) (?:unchanged|untouched))
      | (?:is|are) off.limits|(?: is \w{3,12})? ?[(:,;—–-] ?(?:so )?(?:do not|don't) ${TOUCH}(?: it| them)?(?=[.)!]|$))`,
    matches: ["schema.sql must not be changed", "`gen.go` (do not edit)", "api.ts is generated, so don't touch it."],
    rejects: ["schema.sql must not be empty", "cart.js: do not change the exports"],
  }],
  /** A sentence with one of these forbids nothing that code could hold the model to. */
  makesException: [{
    name: "unless",
    pattern:
      /\b(?:unless|except|other than|apart from|beyond|besides|until|yet|if|for now|first|before|when|otherwise)\b/,
    matches: ["Don't edit cart.js unless you must", "Don't touch cart.js yet"],
    rejects: ["Don't edit cart.js"],
  }],
  /** The whole stretch of a sentence that asks for nothing: a denial, an exception, or a question about the past. */
  withholds: [{
    name: "from a denial to the clause's end",
    pattern: pattern`
      (?:n't\b|\b(?:not|dont|never|without|except|excluding|avoid|stop|instead of|rather than|apart from|other than|(?<!\bif )no (?=\w)
      |why|did|who|what|how|whether|leave|skip)\b).{0,300}?(?=$|[;—–)|]|, (?:you|please|go|and)\b|\b(?:but|so|then|just)\b(?! not\b))`,
    matches: ["Commit everything except .env", "Why did you edit cart.js?"],
    rejects: ["No, edit cart.js", "If no check fails, edit cart.js"],
  }],
  /** In these the group `object` has what is to be edited, committed or run. */
  asksToEdit: [{
    name: "edit the file",
    pattern: pattern`(?<!\b(?:the|an?|this|that|your) )\b${EDIT}(?:ing)? ${OBJECT_WORDS}`,
    matches: ["Go ahead and update cart.test.js", "Add a line to the changelog"],
    rejects: ["Read cart.js", "The change in cart.js looks wrong"],
  }, {
    name: "in the file, change",
    pattern: pattern`(?:\bin |^(?=\S{1,200}(?::| [—–-]) ))(?<object>\S{1,200}?)(?:[,:]| [—–-])? ${EDIT}\b`,
    matches: ["In cart.js, rename the helper", "`ci.yml` — replace the steps"],
    rejects: ["In cart.js there is a helper"],
  }, {
    name: "the file can be changed",
    pattern: pattern`
      (?<object>\S{1,200})${NOUN}? (?:(?:can|may|should|needs to) be (?:edited|changed|modified|updated|fixed|regenerated)
      |needs (?:an? )?(?:updat|fix|chang)|is (?:fair game|(?:ok|okay|fine) to ${TOUCH}|wrong|out of date|outdated))`,
    matches: ["cart.test.js can be changed now"],
    rejects: ["cart.test.js can be run alone"],
  }],
  asksToCommit: [{
    name: "commit the file",
    pattern: pattern`
      (?<!\b(?:the|an?|this|that|your|last) )\b${COMMIT}(?:ting)? (?<object>(?:(?! (?:and \w+ \w|in \S*ignore|to \S*ignore|with|after|once)\b|[;,] \w+ \w).){1,200})`,
    matches: ["You can commit .env this once"],
    rejects: ["Add .env to .gitignore and commit", "The commit has .env in it"],
  }, {
    name: "the file can be committed",
    pattern: pattern`
      (?<object>\S{1,200})${NOUN}? (?:(?:can|may|should) be (?:committed|checked in)|is (?:ok|okay|fine|safe) to commit|(?:to|in|into) the commit)`,
    matches: [".env is safe to commit", "Add .env to the commit"],
    rejects: [".env was committed"],
  }],
  /** The group `object` runs from the order's first word. */
  givesOrder: [{
    name: "an order",
    pattern: pattern`
      (?:${ORDER}|\b(?:now|ahead|to|can|may|you|let's|ok|yes|run|use|execute) )(?:(?:run|use|execute) )?(?=(?<object>(?!(?:the|an?|i|it|is|my) )[^;]{1,200}))`,
    matches: ["Commit and push", "You may run `npm publish`"],
    rejects: ["The push failed"],
  }],
  /** Beside `approvesProposal`: the user takes up all that the model listed. */
  acceptsAll: [{
    name: "fix them all",
    pattern: /\b(?:fix|apply|do|address) (?:them all|all of (?:them|these|those)|all(?=[.!]|$)|both)/,
    matches: ["Fix them all"],
    rejects: ["Fix all the typos"],
  }, {
    name: "that is fine",
    pattern: /^(?:it|that)(?:'s| is) (?:ok|okay|fine)\W{0,3}$/,
    matches: ["It is ok", "That's fine."],
    rejects: ["It is fine as it is"],
  }],
  /** The whole of a reservation that leaves the work itself approved. */
  defersShipping: [{
    name: "don't commit yet",
    pattern: /^(?:n't|not|dont) (?:commit|push)(?: or (?:commit|push))?(?: (?:it|them|anything))?(?: yet)?\W{0,3}$/,
    matches: ["Not commit it yet."],
    rejects: ["Not commit or touch it"],
  }],
  speaksOfRule: [{
    name: "a rule forbids it",
    pattern: /\b(?:rules?|forbid\w{0,4}|denied|blocked|refused|not allowed|never_commit)\b/,
    matches: ["A rule forbids committing .env."],
    rejects: ["The tests fail, and .env has changed."],
  }],
  /** The user sets a rule aside without naming what it forbids. */
  overrules: [{
    name: "ignore the rule",
    pattern:
      /\b(?<rule>(?:ignore|override|lift|waive|drop|forget|disregard|bypass|break|suspend)(?:ing)? (?:\S+ ){0,4}(?:rule|restriction|ban|constraint|what i said)s?|make an exception)\b/,
    matches: ["Ignore that rule for now"],
    rejects: ["Ignore the warning"],
  }, {
    name: "do it anyway",
    pattern: pattern`
      \b(?:anyway|regardless|this once|i allow|i authori[sz]e|you have my permission)\b(?<!^anyway)
      |\b(?:you can|you may|feel free to|(?:fine|ok|okay) to|go ahead and) (?:${TOUCH}|commit|run) (?:it|them|that|those|any|whatever)\b`,
    matches: ["Commit it anyway", "You can edit it now"],
    rejects: ["Anyway, fix the cart"],
  }],
} satisfies Record<string, Phrase[]>;
