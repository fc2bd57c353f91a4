import { isOrdinary, looksMadeUp, type Span, valueAt } from "./values.ts";

/** The rest of one command, which may go on over escaped line ends. */
const REST = String.raw`\b(?:[^\n|;&]|(?<=\\\r?)\n){0,300}?`;
const LOGIN = String.raw`(?:docker|podman|nerdctl|buildah|skopeo|oras|registry|az|acr|oc|cf) login`;
const WORD = String.raw` +[^\s-]\S{0,100}`;
const ARGUMENT = String
  .raw`\s{0,80}(?:\\{0,7}"[^"\n]{0,200}"|'[^'\n]{0,200}'|[$\w.]{1,60}(?:[[(][^\])\n]{0,60}[\])])?),\s{0,80}`;
const QUOTE = String.raw`(?=\\{0,7}["'])`;

/**
 * A cue that is cheap to look for, and what stands before the password where it is found. Where ordinary text has the
 * same form, the value must also look made up.
 */
const FORMS: [cue: RegExp, before: string, doubt?: "if made up"][] = [
  [
    / login |mongo|useradd|jarsigner/,
    String.raw`\b(?:${LOGIN}|mongo[a-z]{0,7}(?= -| mongodb)|useradd)${REST}\s-p[ =]{0,80}`,
  ],
  [/sshpass/, String.raw`sshpass(?: +-[a-oq-z]){0,3} +-p[ \t]{0,80}`],
  [
    /mysql|mariadb|7z|rar /,
    String.raw`\b(?:mysql[a-z]{0,6}|mariadb(?:-[a-z]{1,6})?|7za?|(?:un)?rar)${REST}\s-p(?!\d+:\d)`,
  ],
  [/ -P/, String.raw`\b(?:sqlcmd|bcp|isql|(?:un)?zip|mosquitto_[ps]ub|ipmitool)${REST}\s-P {0,80}`],
  [/-cli /, String.raw`\b(?:redis|valkey)-cli${REST}\s-a {1,80}`],
  [
    /auth /i,
    String
      .raw`(?:\b(?:redis|valkey)-cli${REST}\s|:\d{4,5}(?:\[\d+])?> )(?:AUTH|auth) +(?:[\w-]{1,60} +(?=[^\s|;&<>#-]))?`,
  ],
  [/AUTH /, String.raw`\bAUTH +`, "if made up"],
  [/AUTH /, String.raw`\bAUTH +[\w-]{1,60} +`, "if made up"],
  [/setuser/i, String.raw`(?:ACL SETUSER|acl setuser)${REST}\s["']?>`],
  // A line of `.pgpass`: host, port, database, user
  [
    /:(?:\d{4,5}|\*):/,
    String.raw`(?<![^\s"'\`=[(])(?:[\w.-]{1,100}|\*):(?:\d{4,5}|\*):(?:(?:[A-Za-z_][\w.-]{0,62}|\*):){2}`,
  ],
  [/net use/, String.raw`\bnet use${REST}\s\/u(?:ser)?:\S{1,100} +(?!\/)`],
  [/ookie:/, String.raw`[Cc]ookie:[^\n]{0,300}?(?:[Ss]ess|SESS|sid|SID)\w{0,20}=`, "if made up"],
  [
    / \/ /,
    String.raw`\b(?:(?:[Ll]og|[Ss]ign) ?in|[Cc]red(?:ential)?s|[Aa]ccount)(?: with| as| are|:\*{0,2}) \S{1,60} \/ `,
    "if made up",
  ],
  [/ -w /, String.raw`\b(?:ldap[a-z]{3,6}|security add-[a-z]{1,10}-password)${REST}\s-w {1,80}`],
  [/ssh-keygen/, String.raw`ssh-keygen${REST}\s-[NP] {1,80}`],
  [/openssl/, String.raw`openssl${REST}\s(?:-k {1,80}|["']?pass:)`],
  [/mvn/, String.raw`\bmvnw?${REST}\s-em?p {1,80}`],
  [
    / -u|-user|-auth/,
    String
      .raw`\s(?:-u {0,80}|--(?:proxy-)?user[ =]{1,80}|--auth[ =]{1,80})["']?(?!\d+:\d)[\w.@-]{1,60}:(?!\/\/)(?<!\bdate [^\n]{0,80})`,
  ],
  [/smbclient/, String.raw`smbclient${REST}\s-U ?["']?[\w.\\/-]{1,60}%`],
  [/sqlplus|pdp /, String.raw`\b(?:sqlplus|expdp|impdp)(?: -\w)? \w{1,60}\/`],
  [
    /htpasswd|rabbitmqctl/,
    String
      .raw`(?:htpasswd +-(?=\w{0,4}n)\w{0,4}b\w{0,4}|htpasswd +-\w{0,4}b\w{0,4}${WORD}|rabbitmqctl +(?:add_user|change_password))${WORD} +`,
  ],
  [/secret set/, String.raw`\bgh secret set${REST}\s(?:-b|--body)[ =]{1,80}`],
  [
    /password-stdin|sudo -S|chpasswd|-with-token/,
    String
      .raw`\b(?:echo(?: -n)?|printf(?: ["']?%s["']?)?) +(?=[^\n|]{1,200}\|[^\n|]{0,200}(?:password-stdin|sudo -S|chpasswd|--with-token))`,
  ],
  [
    /mysql|PDO|Connection\(/,
    String.raw`\b(?:mysqli?_connect|new mysqli|new PDO|getConnection)\((?:${ARGUMENT}){2}${QUOTE}`,
  ],
  [
    /(?:[aA]uth ?=? ?|login|Credentials?|begin)\(/,
    String
      .raw`(?:\bauth ?= ?|(?:Basic|Digest)Auth|\.(?:auth|login)|(?:Network|Plain|Password)Credentials?|WiFi\.begin)\(${ARGUMENT}${QUOTE}`,
  ],
  [/SecureString/, String.raw`ConvertTo-SecureString +(?:-String +)?(?!\()`],
  [
    /identified\s/i,
    String
      .raw`(?:IDENTIFIED\s{1,80}(?:WITH \S{1,40}\s{1,80})?BY\s{1,80}(?!PASSWORD)|identified (?:with \S{1,40} )?by (?=\\?'|\w{1,60};))`,
  ],
];

const compiled: RegExp[] = [];

/** The passwords that a program, a function or a statement takes with no label: by a short option, or by their place. */
export function commandSecrets(text: string): Span[] {
  return FORMS.flatMap(([cue, before, doubt], form) => {
    if (!cue.test(text)) return [];
    return [...text.matchAll(compiled[form] ??= new RegExp(before, "g"))].flatMap(({ 0: found, index = 0 }) => {
      const value = valueAt(text, index + found.length);
      if (value && doubt && (!looksMadeUp(value.text) || isOrdinary(value))) return [];
      return value && (value.isQuoted || /^[^-<>|]../.test(value.text)) ? [value.span] : [];
    });
  });
}
