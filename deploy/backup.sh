#!/bin/sh
# Copies the database into a folder, and keeps only so many copies there: backup.sh FOLDER COUNT

# A copy that fails must not cost an older one.
set -eu
folder=$1 count=$2

ginromi backup "$folder/tables-$(date -u +%Y-%m-%d-%H%M%S).sqlite"
cd "$folder"
printf '%s\n' tables-????-??-??-??????.sqlite | sort -r | tail -n "+$((count + 1))" | xargs rm -f
