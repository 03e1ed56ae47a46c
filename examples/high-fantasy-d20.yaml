# yaml-language-server: $schema=../schemas/house-rules.schema.json
name: High fantasy
description: Everyone buys scores, paladins cast from Charisma, and there are witches.
extends: [d20]

methods:
  heroic-array: { scores: [16, 15, 14, 12, 10, 8] }
allowedMethods: [point-buy-32, heroic-array]

tables:
  pointBuy.cost: { 7: -1 } # a 7 gives a point back

races:
  wood elf:
    like: elf
    adjust: { str: 2, int: -2 } # beside an elf's Dexterity and Constitution

classes:
  paladin:
    casting: { ability: cha }
  witch:
    like: sorcerer
    hitDie: 6
    casting: { ability: wis }
