# yaml-language-server: $schema=../schemas/house-rules.schema.json
name: Old school
description: The dice fall where they may, and every level is paid for in time and gold.
extends: [intelligence]

allowedMethods: [I, II]

options:
  naturalRolls: decisive # on an ability check, a 1 succeeds and a 20 fails
  levelLimits: prime-requisite # high scores take demihumans a little further

# Gold pieces a day, by the level trained for.
trainingCosts:
  all: 50 per level
  wizard: { 1-4: 60 per level, 5+: 75 per level }
  thief: 35 per level

classes:
  barbarian:
    like: fighter
    min: { str: 15, dex: 14, con: 15 }
    primes: [str, con]
    hitDie: 12
    races: [human, dwarf]
