import { parseArgs } from "node:util";
import { advise } from "../src/history/advice_from_store.ts";
import { addRoute, tallyRoutes } from "../src/history/tallies.ts";
import { kindOf } from "../src/router/kind.ts";
import { failureRate, recordedOutcome, type RecordQuality } from "./learning_outcomes.ts";
import {
  type Applied,
  type Habit,
  inventUser,
  pickHabit,
  type Random,
  seeded,
  withSmallWork,
} from "./learning_users.ts";

export interface Simulation extends RecordQuality {
  users: number;
  missions: number;
  /** What a failed mission costs on top of its tokens, in missions at `full`: the redo and the user's time. */
  failureCost: number;
  seed: number;
}

/** Costs are per mission, in expected tokens, over every mission from the first. */
export interface Learning {
  classifier: number;
  kasidit: number;
  /** Kasidit, had it never gone below the classifier's level. */
  raisingOnly: number;
  oracle: number;
  /** The share of missions that ran below the classifier's level and needed `full`. */
  tooLight: number;
  /** The share of records that say `pass`. */
  recordedPasses: number;
}

/** Each makes up a user, and says which of their kinds the classifier gets wrong. */
const SCENARIOS = {
  "wrong on a third of the kinds": (random, failing) => inventUser(random, failing, () => random() < 1 / 3),
  "too light wherever it says lite": (random, failing) => inventUser(random, failing, (level) => level === "lite"),
  "too heavy wherever it says full": (random, failing) => inventUser(random, failing, (level) => level === "full"),
  "always right": (random, failing) => inventUser(random, failing, () => false),
  "always right, on kinds of mixed size": (random, failing) => withSmallWork(inventUser(random, failing, () => false)),
} satisfies Record<string, (random: Random, failureRate: number) => Habit[]>;

export type Scenario = keyof typeof SCENARIOS;

const DEFAULTS: Simulation = {
  users: 500,
  missions: 200,
  failureCost: 3,
  seed: 1,
  // As `conversations.ts` measures them, but for `wrongFails`: too few failures were recorded to measure it.
  passRate: 0.974,
  wrongFails: 0.2,
  wrongPasses: 0.022,
  trustedPasses: 0.81,
};

/** Routes invented users' missions by the classifier alone, by the real policy, and by an oracle that knows them. */
export function simulateLearning(scenario: Scenario, options: Partial<Simulation> = {}): Learning {
  const simulation = { ...DEFAULTS, ...options };
  const { users, missions, failureCost, seed } = simulation;
  const cost = ({ tokens, passRate }: Habit, level: Applied): number =>
    tokens[level] + (1 - passRate[level]) * failureCost * tokens.full;
  const result: Learning = { classifier: 0, kasidit: 0, raisingOnly: 0, oracle: 0, tooLight: 0, recordedPasses: 0 };
  const each = 1 / (users * missions);
  for (const mayLower of [true, false]) {
    // Both policies meet the same users, missions and luck.
    const random = seeded(seed);
    for (let user = 0; user < users; user++) {
      const habits = SCENARIOS[scenario](random, failureRate(simulation));
      for (const { habit, level, recordedPass } of missionsOf(habits, mayLower, simulation, random)) {
        result[mayLower ? "kasidit" : "raisingOnly"] += each * cost(habit, level);
        if (!mayLower) continue;
        result.classifier += each * cost(habit, habit.request.level);
        result.oracle += each * Math.min(cost(habit, "lite"), cost(habit, "full"));
        if (recordedPass) result.recordedPasses += each;
        if (level === "lite" && cost(habit, "lite") > cost(habit, habit.request.level)) result.tooLight += each;
      }
    }
  }
  return result;
}

function* missionsOf(
  habits: Habit[],
  mayLower: boolean,
  simulation: Simulation,
  random: Random,
): Generator<{ habit: Habit; level: Applied; recordedPass: boolean }> {
  const tallies = tallyRoutes([]);
  for (let mission = 0; mission < simulation.missions; mission++) {
    const habit = pickHabit(habits, random);
    const { request } = habit;
    const level = (mayLower || request.level === "lite") && advise(tallies, request).level === "lite" ? "lite" : "full";
    const passed = random() < habit.passRate[level];
    const recorded = recordedOutcome(passed, simulation, random);
    addRoute(tallies, {
      ts: "",
      kind: kindOf(request),
      mode_used: level,
      turns: 1 + Math.floor(random() * 3) + (passed ? 0 : 2),
      tokens: habit.tokens[level] * (0.5 + random()),
      ...recorded,
      escalated_from: "router",
      suggested: level === request.level ? undefined : request.level,
    });
    yield { habit, level, recordedPass: recorded.outcome === "pass" };
  }
}

export function extraCost({ classifier, kasidit }: Learning): number {
  return kasidit / classifier - 1;
}

/** Every scenario as a Markdown table. */
export function learningReport(options: Partial<Simulation> = {}): string {
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const rows = (Object.keys(SCENARIOS) as Scenario[]).map((scenario) => {
    const result = simulateLearning(scenario, options);
    const changes = [result.kasidit, result.raisingOnly, result.oracle].map((cost) => cost / result.classifier - 1);
    return [scenario, ...[...changes, result.tooLight, result.recordedPasses].map(percent)];
  });
  const head = ["The classifier is", "Kasidit", "Never lowering", "Oracle", "Wrongly lowered", "Recorded passes"];
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

if (import.meta.main) {
  const options = Object.fromEntries(Object.keys(DEFAULTS).map((name) => [name, { type: "string" } as const]));
  const { values, positionals: [failureCost] } = parseArgs({ args: Deno.args, options, allowPositionals: true });
  const given = Object.entries({ ...failureCost && { failureCost }, ...values });
  const unreadable = given.find(([, value]) => !(Number(value) >= 0));
  if (unreadable) throw new Error(`--${unreadable[0]} needs a number, not "${unreadable[1]}"`);
  console.log(learningReport(Object.fromEntries(given.map(([name, value]) => [name, Number(value)]))));
}
