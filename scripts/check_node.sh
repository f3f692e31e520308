#!/bin/sh
# Says plainly what is missing before the page is built.

if command -v node >/dev/null 2>&1 && command -v npm >/dev/null 2>&1 &&
    node -e 'const [a, b] = process.versions.node.split("."); process.exit(a * 100 + +b < 2019 ? 1 : 0)'; then
    exit 0
fi
echo "Node.js 20.19 or newer, with npm, is needed to build the page. The terminal game needs neither: make play" >&2
exit 1
