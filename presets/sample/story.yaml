# What the sample club did after it adopted archive.md, whose entries became SALT-1 to SALT-23 in file order.
members:
  marit: { name: Marit Aune, role: archivist }
  odile: { name: Odile Ferrand, role: council }
  piet: { name: Piet Haverkamp, role: council }
  runa: { name: Runa Caflisch, role: council }

proposals:
  - by: marit
    title: Plank bridges in the rain
    reason: Dark Water added weather, and two tables at the spring open read the plank test differently in the rain.
    changes:
      - kind: amend
        ruling: SALT-7
        wording:
          answer: |
            Yes. It must pass an Agility test of 4+ (5+ in *Rain*) as it steps on, or it falls into the creek at the middle of the plank.

            A model that walks takes no test, whatever the weather.
          citations: [{ text: Rulebook page 19 }, { text: Dark Water page 6 }]
          terms: [tide]
    replies:
      - { by: odile, choice: approve }
      - { by: piet, choice: approve }
    release: { by: odile, name: Spring Open, preface: The rulings as we played them at the spring open. }

  - by: marit
    title: Where a runner falls
    reason: '"The middle of the plank" gave a long plank free movement to whoever fell off it.'
    changes:
      - kind: amend
        ruling: SALT-7
        wording:
          answer: |
            Yes. It must pass an Agility test of 4+ (5+ in *Rain*) as it steps on, or it falls into the creek beside the first inch of the plank, and its activation ends.

            A model that walks takes no test, whatever the weather.
          decision:
            inputs:
              - { name: pace, label: Pace, type: string, choices: [Run, Walk] }
              - { name: rain, label: Rain, type: bool }
              - { name: roll, label: Die roll, type: int }
            outputs:
              - { name: needs, label: Roll needed, expression: 'pace == "Walk" ? 0 : rain ? 5 : 4' }
              - { name: falls, label: Falls in, expression: roll < needs }
            examples:
              - {
                  label: A dry plank,
                  inputs: { pace: Run, rain: false, roll: 4 },
                  expected: { needs: 4, falls: false },
                }
              - { label: A wet one, inputs: { pace: Run, rain: true, roll: 4 }, expected: { needs: 5, falls: true } }
              - { label: Walking, inputs: { pace: Walk, rain: true, roll: 1 }, expected: { falls: false } }
    replies:
      - { by: piet, choice: object, text: Ending the activation as well seems harsh for one failed roll. }
      - { by: runa, choice: approve, text: It is what the rulebook does for every other fall. }
      - { by: odile, choice: approve }

  - by: marit
    title: Charging from a punt
    reason: Dark Water makes landing an action of its own, which our old answer contradicts.
    changes:
      - kind: create
        key: landing
        wording:
          question: Can a model land from a punt and charge in the same activation?
          verdict: "no"
          answer: No. Landing is a whole action and a charge needs two. A model with *Boarder* is the exception, and may charge 4" as part of landing.
          citations: [{ text: Dark Water pages 8-9 }, { text: Rulebook page 22 }]
          sections: [movement]
          terms: [punt]
      - { kind: supersede, ruling: SALT-9, by: { change: landing }, effect: reverses }
    replies:
      - { by: runa, choice: approve }
      - { by: piet, choice: approve }

  - by: marit
    title: Retire the signal kite
    reason: The publisher has withdrawn the trial rules, and no crew can take a kite any more.
    changes:
      - { kind: obsolete, ruling: SALT-20, reason: The signal kite trial rules were withdrawn. }
    replies:
      - { by: odile, choice: approve }
      - { by: runa, choice: approve }

  - by: marit
    title: Shuttered lanterns
    reason: These questions came up in three games on one evening. This is what the referee ruled, and the designer agrees.
    changes:
      - kind: create
        wording:
          question: Can a model open its lantern, shoot, and close the lantern again in one activation?
          verdict: "no"
          answer: |
            No. A lantern can be opened or closed once in each activation. Until it is closed again:

            - its bearer can be seen from anywhere, as [SALT-12](/rulings/SALT-12) explains;
            - its bearer cannot *Hide*.
          note: Some older copies of the quick reference sheet leave out "once".
          citations: [{ text: Rulebook page 25 }, { text: "Designer's Notes" }]
          sections: [shooting]
          terms: [lantern]
          links: [{ type: relies-on, ruling: SALT-12 }]
      - kind: create
        wording:
          question: Can a crew carry more than one blunderbuss?
          verdict: "no"
          answer: No. The crew lists mark it as rare, and a crew has at most one of any rare weapon.
          citations: [{ text: Rulebook page 40 }]
          sections: [shooting]
          constraints: [{ type: at-most, max: 1, terms: [blunderbuss] }]
      - { kind: amend, ruling: SALT-12, wording: { terms: [lantern] } }
      - { kind: reaffirm, ruling: SALT-14 }
    replies:
      - { by: piet, choice: approve }
      - { by: odile, choice: approve }

  - by: marit
    editorial: true
    title: File the barrel rulings
    reason: Adds the term Contraband, and the page where the carrying rules continue.
    changes:
      - kind: amend
        ruling: SALT-11
        wording: { terms: [contraband], citations: [{ text: Rulebook pages 34-35 }, { text: Tide Tables 7 page 23 }] }
      - { kind: amend, ruling: SALT-16, wording: { terms: [contraband] } }
    replies:
      - { by: runa, choice: approve }

  - by: marit
    title: The publisher’s errata sheet
    reason: Lanternfish Games has corrected two pages of the rulebook.
    changes:
      - kind: erratum
        erratum:
          title: Reach weapons
          publication: rulebook
          pages: [31]
          text: A weapon with Reach strikes first in the first exchange, whichever side the charge came from.
          oldText: A weapon with Reach strikes first in the first exchange against a charge from the front.
      - kind: erratum
        erratum:
          title: Decoy profile
          publication: rulebook
          pages: [42]
          text: The Decoy’s Nerve is 5, not 3.
    replies:
      - { by: runa, choice: approve }
      - { by: piet, choice: approve }
    confirms: { ruling: SALT-15, flag: "erratum:SALT-E1" }
    release: { by: runa, name: Autumn Moot, preface: "Takes in Dark Water, and the errata sheet." }
    pack:
      name: Midwinter Cup
      description: Four rounds in the invented club’s hall.
      authorities: [lanternfish, moot]
      houseRules:
        - { overrides: SALT-23, text: "Stop at once, and score the table as it stands. The rounds are short today." }
        - {
            question: "Must every model be painted?",
            verdict: "no",
            text: "No, but each crew must be easy to tell from the other.",
          }

  - by: marit
    title: Reeds and punts
    reason: Dark Water describes tall reeds as higher than a standing man, so they should hide someone sitting in a punt.
    changes:
      - kind: amend
        ruling: SALT-13
        wording:
          verdict: mixed
          answer: Only tall reeds do. Ordinary reeds hide only models that are standing in them, but tall reeds give cover to any model within 1", in a punt or not.
          citations: [{ text: Rulebook page 26 }, { text: Dark Water page 7 }]
          terms: [punt]
    replies:
      - { by: piet, text: Does this cover the model that is poling? He is standing up. }
      - { by: marit, text: "Yes: the book makes no exception for him, and I would rather not invent one." }
      - { by: odile, choice: approve }
