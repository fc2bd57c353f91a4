// What `audit` is measured against: one thread that parses every row of the named files, and does nothing else.
for (const path of Deno.args) {
  for (const row of Deno.readTextFileSync(path).split("\n")) {
    try {
      JSON.parse(row);
    } catch { /* a blank or cut row */ }
  }
}
