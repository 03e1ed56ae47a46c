# yaml-language-server: $schema=../schemas/house-rules.schema.json
name: Thursday table
description: Ravenloft with subabilities, kinder dice, and half-orcs.
extends: [ravenloft, skills-powers]

methods:
  heroic: { dice: 4d6r1dl1, rolls: 7, assign: free } # the best six of seven
defaultMethod: heroic

tables:
  wis.spellFailure: { 9-12: 0 }
  str.hit: { 18/00: 4 }

races:
  half-orc:
    adjust: { str: 1, con: 1, cha: -2 }
    min: { str: 6, con: 13 }
    max: { wis: 14, cha: 12 }
    classes: [fighter, cleric, thief]
    levelLimits: { fighter: 10, cleric: 4, thief: 8 }
    multiClasses: [fighter/cleric, fighter/thief]
    ages: { starting: 12+1d4, middle: 30, old: 40, venerable: 60 }

classes:
  paladin: { min: { cha: 15 } } # its other minimums stay
