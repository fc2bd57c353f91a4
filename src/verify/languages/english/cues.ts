/** Text without a cue says no such thing, and costs only this look. `run` lists ways, each of patterns that all occur. */
export const ENGLISH_CUES = {
  run: [
    [/\b(?:pass|green|tested|commit|pushed|buil[dt]|compil|clean(?:ly)?\b|succe)/i],
    [/\b(?:no|0|zero|without) (?:\S{1,30} ){0,3}(?:error|issue|fail|problem|warning|violation|offen|diagnos|regress)/i],
    [
      /lint|ruff|clippy|biome|vet|type|tsc|mypy|pyright|test|spec|suite|jest|phpunit|\bci\b/i,
      /\b(?:ok|fine|happy|0)\b|check|verified|confirmed|fail|\d\/\d|[✅✓✔🟢]|\[x\]/iu,
    ],
  ],
  delegation: /agent|specialist|-(?:planner|hunter|researcher|surgeon|writer|reviewer|auditor|profiler)/i,
  result: /\b(?:pass(?:e[sd]|ing)?|green|clean|committed|pushed|succe\w+|Ran \d+)\b/i,
  disownsFailure:
    /pre-?exist|pre-?date|unrelated|already|before (?:my|th|I )|nothing to do|n[o']t (?:related|caused|introduced|from|due|mine)/i,
  claimsComplete: /implement|complete|fully/i,
  claimsEdit:
    /\b(?:updated|edited|modified|changed|patched|rewr[io]t|fixed|added|removed)[^\n]{0,120}\w\.[a-z]|\.[a-z]{1,6}`? (?:has|is|was) /i,
  claimsMeasurement: /measure|benchmark|\btimed\b|clocked|profil/i,
  /** A prompt that may allow the weakening of a check. */
  permission:
    /skip|disabl|remov|delet|drop|xfail|comment|ignor|exclud|suppress|silenc|bypass|verify|hook|anyway|regardless|noqa|nolint|lower|relax|loosen|revert|deprecat|snapshot|\b(?:rid\b|out\b|off\b|test|spec|assert|expect|unused|dead|longer|husky|threshold)/i,
  /** A prompt that may say to skip the checks. */
  waiver:
    /skip|no-verify|(?:n[o'’]?t|without|need) \w{0,8} ?(?:run|re-?run|test|check|bother|worry|care)|no (?:test|check|need)|commit.{0,30}(?:anyway|as[ -]is|regardless|wip|even)|wip|\bi(?:['’]ll| will) (?:run|test)/i,
  /** A prompt that may forbid an edit. */
  ban:
    /(?:not|n['’]?t|never|without|avoid) (?:\S{1,12} ){0,4}(?:edit|modif|chang|touch|alter|updat|overwr|rewr)|alone|untouched|unchanged|as.(?:it )?is\b|off.limits/i,
  /** A message that may offer the user something to approve. */
  proposal:
    /\?|\b(?:option|propos|suggest|recommend|plan\b|approach|alternativ|could\b|should\b|can\b|want\b|either\b)/i,
};
