#!/usr/bin/env bash
# Publishes a release's npm packages, the plugin last, so that it never names an executable that is not there.
# A second run skips what the first one published.
# usage: publish_npm.sh FOLDER [OPTION FOR NPM PUBLISH]...
set -euo pipefail

cd "$1"
for archive in executable-*.tgz plugin.tgz; do
  package=$(tar -xzOf "$archive" package/package.json | node -p 'p = JSON.parse(fs.readFileSync(0)), p.name + "@" + p.version')
  sum=$(node -p '"sha512-" + crypto.createHash("sha512").update(fs.readFileSync(0)).digest("base64")' <"$archive")
  # The plugin's lock file holds these sums, so another build under the same version must fail here.
  if [[ $(npm view "$package" dist.integrity 2>/dev/null) == "$sum" ]]; then
    echo "$package is already published"
  else
    npm publish "./$archive" --access public "${@:2}"
  fi
done
