import assert from "node:assert/strict";
import * as fc from "fast-check";
import { maskSecrets } from "../../src/store/secrets.ts";

/** `§` is a label, `¤` the password, `·` any space or none, `␣` some space, and `"` either quote. */
const FORMS = {
  "config files": [
    "§=¤",
    'export §="¤"',
    "§·=·¤",
    "§:␣¤",
    '  §:␣"¤" # staging',
    '{"user": "app", "§"·:·"¤"}',
    '"§":\n    "¤"',
    "§: |\n  ¤\nhost: db",
    "§ ?= ¤",
    "- §=${OTHER:-x}\n- ${§:-¤}",
    '- name: §\n  value:␣"¤"',
    '{"name": "§", "value": "¤"}',
    "<§>·¤·</§>",
    '<add key="§"␣value="¤" />',
    "<property name=«§»>¤</property>",
    "Server=db;§=¤;User Id=sa",
    "https://db/login?§=¤&next=1",
    "ENV §␣¤",
    "§: !!str ¤",
    "§:␣${OTHER:-¤}",
    "§=${OTHER:¤}",
    "§:\n  ¤",
    "variable «§»·{\n  type = string\n  default·=·«¤»\n}",
    "<§ type=«text»>¤</§>",
  ],
  "code": [
    'define(·"§"·,·"¤"·);',
    '"§"·=>·"¤",',
    '$config["§"]·=·"¤";',
    'const §: string·=·"¤";',
    'let §: &str = "¤";',
    'var § string = "¤"',
    'char §[] = "¤";',
    '§·:=·"¤"',
    'connect(host="db",·§·=·"¤")',
    'os.getenv("§",·"¤")',
    'process.env.§·||·"¤"',
    'props.put("§",·"¤");',
    'if (§·===·"¤") {',
    'options.§("¤")',
    '§ ||= "¤"',
    'page.getByLabel("§").fill(·"¤")',
  ],
  "notes": ["**§**:␣¤", "**§:**␣¤", "- __§__:␣`¤`", "| § | `¤` |", 'the § is "¤".', "§:␣**¤**", "§␣␣¤"],
  "command lines": ["§=¤ npm test", 'mvn deploy -D§="¤" -q', "gradle -P§=¤ publish", "tool --§␣¤ --quiet"],
};

const FIXED_FORMS = [
  'CREATE USER app IDENTIFIED␣BY␣"¤";',
  'ALTER USER app IDENTIFIED WITH mysql_native_password BY "¤"',
  "create user app identified by '¤';",
  "ALTER ROLE app WITH ENCRYPTED PASSWORD␣'¤';",
  "CREATE LOGIN app WITH PASSWORD·=·N'¤'",
  "SET PASSWORD FOR 'app'@'%'·=·'¤';",
  "UPDATE users SET password·=·md5('¤')",
  "INSERT INTO users (name,·password,·role) VALUES ('a, b',·'¤',·1),\n('c', crypt('¤', gen_salt('bf')), 2);",
  "| User | Password |\n|---|---|\n| app |·¤·|\n| admin | `¤` |",
  'SECRET_KEY·=·"¤"',
  'define("AUTH_KEY",␣"¤");',
  "DB_PASSWORD_PRIMARY=¤",
  "Pass:␣¤",
  "ansible_become_pass: ¤",
  "bindpw␣¤",
  "*Password for admin:* ¤",
  "&quot;password&quot;:&quot;¤&quot;",
  "mysqli_connect('db',·$user,·'¤',·'shop')",
  "requests.get(url, auth=('app',·'¤'))",
  "machine db login app password ¤",
  "requirepass ¤",
  "docker login -u app -p␣¤ registry.example.com",
  'docker login \\\n  -u app \\\n  -p␣"¤"',
  'echo "¤" | docker login --password-stdin',
  'sshpass -p·"¤" ssh -p 22 app@db',
  "sshpass -p·¤ scp a b",
  "mvn --encrypt-password␣¤",
  "mvn -ep␣¤",
  'mysqldump -u app -p"¤" shop',
  "mongosh -u app -p␣¤",
  "redis-cli -h db -a␣¤ ping",
  "sqlcmd -S db -U sa -P␣¤",
  "ldapsearch -D cn=app -w␣¤",
  "keytool -list -storepass␣¤",
  "openssl rsa -passin pass:¤",
  "htpasswd -cb users app ¤",
  "curl -u␣app:¤ https://example.com",
  "smbclient //db/a -U app%¤",
  'ConvertTo-SecureString "¤" -AsPlainText',
  "psql postgres://app:¤@db/shop",
  "app:¤@tcp(db:3306)/shop",
  "db.example.com:5432:shop:app:¤",
  'echo "*:*:*:app:¤" >> ~/.pgpass',
  "test_connect[db:5432:shop:app:¤]",
  "AUTH␣¤",
  "send AUTH app␣¤ first",
  "127.0.0.1:6379> auth␣¤",
  'redis-cli -h db AUTH default␣"¤"',
  "ACL SETUSER app on >¤ ~* +@all",
  "masterauth␣¤",
  'new PDO(getenv("DSN"),·$env["USER"],·"¤")',
  'db.auth("app",·"¤")',
  'smtp.login(sender,·"¤")',
  'new NetworkCredential("app",·"¤")',
  'WiFi.begin("home",·"¤");',
  "net use Z: //db/a /user:app␣¤",
  "Cookie: theme=dark; PHPSESSID=¤; a=b",
  "log in with app@example.com / ¤",
  "contraseña:␣¤",
  "密码：¤",
];

const label = fc.tuple(
  fc.constantFrom([], ["db"], ["smtp"], ["my", "app", "admin"]),
  fc.constantFrom("password", "passwd", "passphrase", "pwd"),
  fc.constantFrom([], ["prod"]),
  fc.constantFrom(
    (words) => words.join("_"),
    (words) => words.join("_").toUpperCase(),
    (words) => words.map((word, at) => at ? word[0].toUpperCase() + word.slice(1) : word).join(""),
  ),
).map(([before, word, after, join]) => join([...before, word, ...after]));

const password = fc.tuple(
  fc.constantFrom("hunter", "Winter", "zq"),
  fc.constantFrom("", "!", "#", "$", "&", "@", "-", "_", "+", "^", "%", ","),
  fc.integer({ min: 1000, max: 9999 }),
  fc.constantFrom("", "!", "xk"),
).map((parts) => parts.join(""));

const writing = fc.record({
  label,
  password,
  gap: fc.constantFrom("", " ", "\t", " ".repeat(24)),
  space: fc.constantFrom(" ", "  ", " ".repeat(24)),
  quote: fc.constantFrom('"', "'"),
  escapes: fc.nat(2),
  lineEnd: fc.constantFrom("\n", "\r\n"),
});

function written(form, { label, password, gap, space, quote, escapes, lineEnd }) {
  const parts = { "§": label, "¤": password, "·": gap, "␣": space, '"': quote, "\n": lineEnd, "«": '"', "»": '"' };
  let text = form.replace(/[§¤·␣"\n«»]/g, (mark) => parts[mark]);
  for (let level = 0; level < escapes && !/[\n\t«]/.test(text + form); level++) text = JSON.stringify({ body: text });
  return `before${lineEnd}${text}${lineEnd}after`;
}

for (const [place, forms] of Object.entries({ ...FORMS, "SQL, programs and other fixed forms": FIXED_FORMS })) {
  Deno.test(`a password in ${place} is masked whole, whatever its label, spacing and quotes`, async () => {
    for (const form of forms) {
      await fc.assert(
        fc.property(writing, (how) => {
          const masked = maskSecrets(written(form, how));
          assert.ok(!masked.includes(how.password.match(/\d+/)[0]) && !/hunter|Winter|zq/.test(masked), masked);
          assert.match(masked, /^before\s[^]*\[secret][^]*\safter$/);
          assert.equal(maskSecrets(masked), masked);
        }),
        { seed: 1, numRuns: 60 },
      );
    }
  });
}

Deno.test("a password of plain words is masked where its place leaves no doubt", () => {
  const forms = [
    "define('DB_PASSWORD', %);",
    "password: %",
    "PGPASSWORD=% psql",
    "db_password     %",
    "docker login -p % x",
    "CREATE ROLE app PASSWORD %",
    "user.setPassword(%)",
    "redis-cli AUTH %",
    "masterauth %",
    "the password is %.",
    "the password for the staging db is %, I think",
    "I changed the admin password to %",
    "รหัสผ่านคือ %",
  ];
  for (const form of forms) {
    const values = /[(]|ROLE/.test(form) ? ["'swordfish'"] : ["swordfish", "'correct horse'"];
    for (const value of values) assert.equal(maskSecrets(form.replace("%", value)), form.replace("%", "[secret]"));
  }
});

Deno.test("code, commands and talk that only mention a password keep every word", () => {
  const texts = [
    "password: string;",
    "const password = form.get('password');",
    "login(user=user, password=password)",
    "password: ${{ secrets.DB_PASSWORD }}",
    'docker login -u app -p "$REGISTRY_PASSWORD"',
    "DB_PASSWORD=<your password>",
    "password_file: /run/secrets/db",
    'fields = ["password", "email"]',
    "PASSWORD_RESET_TIMEOUT = 259200",
    "max_tokens: 200000",
    "token: usage.inputTokens",
    "--- PASS: TestCart2Items (0.00s)",
    "pass: 120, fail: 0",
    "first_pass = compile(source)",
    "Reset the password in the settings page",
    "docker run -p 8080:80 mysql && mkdir -p out && ssh -p 2222 db",
    "mysql -u app -p shop",
    "date -u +%H:%M:%S",
    "a row is identified by its id",
    "ls ~/.credentials 2>/dev/null",
    'echo "password: "; echo "done"',
    "TestE2E_Scenario1_BasicFlow",
    "The password is wrong. The password is expired, so the password is invalid!",
    "the password is sent in the clear",
    "send the password to users.",
    '{"password": "Password", "forgotPassword": "Forgot your password?"}',
    "AUTH failed for the user, and AUTH OAuth2 is next",
    "src/auth.ts:1200:14:error:missing",
    "docker run -p 127.0.0.1:5432:5432 postgres",
    "log in with Google / OAuth2",
    "DB_PASSWORD=\nDB_PORT=5432",
    "password:\n  secretKeyRef2: db",
    "DB_PASSWORD: ${PG:?must be set}",
    "contraseña: debe ser larga",
  ];
  for (const text of texts) assert.equal(maskSecrets(text), text);
});
