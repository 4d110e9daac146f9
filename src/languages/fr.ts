import type { Catalogue } from "./messages.ts";

export const fr: Catalogue = {
  money: "{amount} $",
  "command.dice": "Joue aux Dés solitaires avec de l’argent fictif",
  "command.dice.start": "Commence une partie, ou affiche celle en cours",
  "command.dice.bet": "Mise, et lance trois dés",
  "command.dice.bet.amount": "Par exemple 10 ; 1,5k ; moitié ; 25 % ou tout. 0 pour arrêter",
  "command.dice.bet.lucky": "Ta phrase fétiche, mêlée à ce lancer et aux suivants",
  "command.dice.quit": "Arrête ta partie et garde ta cagnotte",
  "command.dice.rules": "Les règles, les chances exactes et les réglages du serveur",
  "command.dice.stats": "Le bilan d’un membre, sa chance et l’évolution de sa cagnotte",
  "command.dice.stats.player": "Le membre à afficher (toi par défaut)",
  "command.dice.top": "Les plus grosses cagnottes du serveur, et ton rang",
  "command.dice.top.season": "Le numéro d’une saison passée, pour son classement final",
  "command.dice.verify": "Recalcule le sceau et les lancers avec le secret d’une partie",
  "command.dice.verify.secret": "Les 64 caractères affichés à la fin de la partie",
  "command.dice.verify.roll": "Quel lancer (1 par défaut)",
  "command.dice.verify.lucky": "La phrase fétiche de ce lancer, s’il y en avait une",
  "command.dice.forget": "Supprime ta cagnotte, tes stats et ton nom de ce serveur",
  "command.pots": "Modère les cagnottes du serveur",
  "command.pots.player": "Le membre concerné",
  "command.pots.reason": "Le motif ; seule la modération le voit, dans le journal",
  "command.pots.reset": "Remet une cagnotte à la somme de départ",
  "command.pots.reset-all": "Nouvelle saison : remet chaque cagnotte à la somme de départ",
  "command.pots.set": "Fixe une cagnotte",
  "command.pots.set.amount": "La nouvelle cagnotte, comme 0 ; 50 ou 1,5k. +100 y ajoute, -100 en retire",
  "command.pots.undo": "Annule un reset, un set ou un reset-all",
  "command.pots.undo.entry": "Son numéro dans le journal (par défaut, la dernière entrée annulable)",
  "command.pots.export.season": "Le numéro d’une saison passée (celle-ci par défaut)",
  "command.pots.log": "Qui a changé quoi, quand et pourquoi",
  "command.pots.clear-rating": "Ramène la cote aux dominos et le bilan classé d’un membre à ceux d’un débutant",
  "command.pots.clear-rating.player": "Le membre concerné",
  "command.pots.export": "Le classement, en fichier pour tableur",
  "command.pots.settings": "Affiche ou change les réglages du serveur",
  "command.pots.settings.starting-pot": "La cagnotte à l’arrivée, après une recharge ou un reset, comme 50 ou 1k",
  "command.pots.settings.max-bet": "La plus grosse mise permise ; none pour aucune limite",
  "command.pots.settings.refill": "Le délai pour recharger une cagnotte à 0 $",
  "command.pots.settings.season": "Finir chaque saison à la main, le lundi à 0 h ou le 1er à 0 h",
  "command.pots.settings.rolls-a-day": "Le maximum de lancers par personne et par jour ; 0 pour aucune limite",
  "command.pots.settings.language": "La langue des messages publics (auto : celle de la personne qui demande)",
  "command.pots.settings.time-zone":
    "Jours et saisons changent à minuit dans ce fuseau. Tape une grande ville ou un pays",

  quoted: "« {text} »",
  moment: "{relative}, le {date}",
  separator: " ; ",
  page: "Page {page, number} sur {last, number}",
  numbered: "n° {number}",
  place: "n° {place, number}",
  dice: "{first}, {second} et {third}",
  "question.lasts": "Tu as une minute pour répondre.",
  "question.cancelled": "Annulé. Rien n’a changé.",

  "button.start": "Jouer",
  "button.show-game": "Voir ma partie",
  "button.again": "Encore {bet}",
  "button.all-in": "Tapis {bet}",
  "button.max": "Max {bet}",
  "button.quit": "Arrêter",
  "button.verify": "Vérifier",
  "button.verify-earlier": "Vérifier une partie passée",
  "button.verify-last": "Vérifier la dernière",
  "button.all-rolls": "Voir les lancers",
  "button.confirm": "Confirmer",
  "button.confirm-reset":
    "{pots, plural, =0 {Confirmer la nouvelle saison} one {Réinitialiser # cagnotte} other {Réinitialiser # cagnottes}}",
  "button.cancel": "Annuler",
  "button.previous": "Précédent",
  "button.next": "Suivant",

  "field.pot": "Cagnotte",
  "field.seal": "Sceau",
  "field.secret": "Secret",
  "field.roll": "Lancer",
  "field.dice": "Dés",
  "field.bets": "Mises",
  "field.last-game": "Dernière partie",
  "field.last-rolls": "Derniers lancers",
  "field.next-rolls": "Lancers suivants",
  "field.odds": "Probabilités",
  "field.return": "Rendement",
  "field.this-server": "Ce serveur",
  "field.proof": "Preuve",
  "field.recent-bets": "Mises récentes",
  "field.your-place": "Ton rang",
  "field.season": "Saison",
  "field.podium": "Podium final",

  "game.owner": "Partie · {name}",
  "game.title": "Dés solitaires",
  "game.pot.first": "Bienvenue ! Mise tes {pot} fictifs.",
  "game.pot.refill": "À sec ? Voici une recharge de {pot}.",
  "game.how": "Choisis une mise, ou tape `/dice bet`.",
  "game.running": "Ta partie continue",
  "game.over": "Partie terminée",
  "game.stale": "Ce bouton date d’un ancien lancer : rien n’a été joué. **Voir ma partie** en donne de nouveaux.",
  "game.stale.ended": "Cette partie est finie : rien n’a été joué. Appuie sur **Jouer** pour recommencer.",
  "game.stale.moderator":
    "La modération a changé ta cagnotte, ce qui a arrêté ta partie : rien n’a été joué. Appuie sur **Jouer** pour une nouvelle partie et le secret de la dernière.",
  "game.stale.season":
    "La saison est finie, et ta partie aussi : rien n’a été joué. Appuie sur **Jouer** pour une nouvelle partie et le secret de la dernière.",
  "game.rolls-left":
    "{left, plural, =0 {**Lancers épuisés.** Les prochains : {when}} one {**Encore # lancer.** Les prochains : {when}} other {**Encore # lancers.** Les prochains : {when}}}",
  "game.ended.quit": "Tu as arrêté après {rolls, plural, one {# lancer} other {# lancers}}.",
  "game.ended.bust": "Tu as tout perdu en {rolls, plural, one {# lancer} other {# lancers}}.",
  "game.ended.moderator": "Arrêtée par la modération après {rolls, plural, one {# lancer} other {# lancers}}.",
  "game.ended.season": "Arrêtée en fin de saison après {rolls, plural, one {# lancer} other {# lancers}}.",
  "game.secret-was": "Secret : {secret}",
  "game.next.saved": "Tu gardes ta cagnotte pour la suite.",
  "game.next.wait": "Prochaine cagnotte : {when}",
  "game.next.refill": "Appuie sur **Jouer** pour recevoir {pot}.",
  "game.seal-purpose": "Le sceau fixe chaque lancer avant ta mise.",
  "game.secret-purpose": "Le secret permet de vérifier chaque lancer.",

  "roll.triple": "GAGNÉ : 3 fois ta mise",
  "roll.double": "GAGNÉ : 2 fois ta mise",
  "roll.back": "GAGNÉ : mise rendue",
  "roll.lose": "PERDU : adieu ta mise",
  "roll.bust": "PERDU : tu es à sec",
  "roll.dice": "**{dice}** = {total} · lancer {roll}",
  "roll.stake": "**{net}** sur {bet}",
  "roll.before": "Avant : {dice} · {net}",
  "roll.capped": "Gain limité par le plafond.",
  "roll.lucky": "Phrase : {phrase}",
  "roll.seal": "Sceau {seal}",

  "rule.triple": "Trois dés identiques : **paie {times, number}×**",
  "rule.double": "Deux dés identiques : **paie {times, number}×**",
  "rule.back": "Tous différents, total > 12 : **paie {times, number}×**",
  "rule.lose": "Sinon : **ne paie rien**",
  "rules.title": "Dés solitaires : les règles",
  "rules.play":
    "Ta mise sort de ta cagnotte, trois dés roulent, et seule la meilleure combinaison paie. Une mise de 0 ou une cagnotte vide met fin à la partie.",
  "rules.odds": "{ways, number} sur {rolls, number} ({percent, number} %)",
  "rules.return":
    "{paid} pour {bet} misés ({percent, number} %) : un léger avantage pour toi, mais miser gros mène souvent à la ruine.",
  "rules.cap": "Une cagnotte plafonne à {cap}.",
  "rules.proof":
    "Chaque partie montre un sceau avant ta mise et son secret à la fin. `/dice verify` recalcule les lancers avec ce secret.",
  "rules.play-money": "Argent fictif : rien ne s’achète, ne se vend ni ne s’encaisse.",

  "suggestion.sum": "{bet} sur tes {pot}",
  "suggestion.comes-to": "{typed} = {bet} sur tes {pot}",
  "suggestion.quit": "{typed} arrête la partie, et tu gardes {pot}",
  "suggestion.out-of-range": "{typed} est hors limites : mise entre 1 $ et {most}",
  "suggestion.ambiguous": "{typed} est ambigu : {one} ou {other} ? Tape seulement des chiffres",
  "suggestion.incomplete": "{typed} est incomplet : termine-le, ou tape seulement des chiffres",
  "suggestion.not-a-bet": "{typed} n’est pas une mise : essaie {examples}",

  "stats.owner": "Bilan · {name}",
  "stats.best-pot": "Cagnotte record : **{pot}**",
  "stats.biggest-win": "Meilleur gain : **{win}**",
  "stats.streak":
    "{streak, plural, =0 {Série : **aucune**} one {Série : **# gain**} other {Série : **# gains**}} (record : {best, plural, one {# gain} other {# gains}})",
  "stats.losing-streak":
    "Série : **{streak, plural, one {# perte} other {# pertes}}** (record : {best, plural, one {# gain} other {# gains}})",
  "stats.refills": "Recharges : **{refills, number}**",
  "stats.moderated": "Changements de la modération : **{times, number}**",
  "stats.moderated.at-least": "Changements de la modération : **{times, number}** ou plus",
  "stats.gold": "{times, number} or",
  "stats.silver": "{times, number} argent",
  "stats.bronze": "{times, number} bronze",
  "stats.luck": "Obtenu/attendu : triple {triple} · double {double} · mise rendue {back} · perdu {lose}",
  "stats.recent-bet": "{result} sur {bet}",
  "chart.title": "Cagnotte, mise par mise",
  "chart.high": "Max {high}",
  "chart.low": "Min {low}",
  "chart.refill": "recharge",
  "chart.moderator": "modération",
  "chart.season": "saison",
  "chart.other": "hors mise",
  "chart.alt.bets":
    "Les dernières mises : {wins, plural, one {# gain} other {# gains}} et {losses, plural, one {# perte} other {# pertes}}.",
  "chart.alt.refill": "{times, plural, one {# recharge est marquée} other {# recharges sont marquées}}.",
  "chart.alt.moderator":
    "{times, plural, one {# action de modération est marquée} other {# actions de modération sont marquées}}.",
  "chart.alt.season": "{times, plural, one {# nouvelle saison est marquée} other {# nouvelles saisons sont marquées}}.",
  "chart.alt.other":
    "{times, plural, one {# autre changement hors mise est marqué} other {# autres changements hors mise sont marqués}}.",
  "chart.alt": "La cagnotte est passée de {first} à {last}, avec un minimum de {low} et un maximum de {high}.",

  "verify.title": "Les lancers de ce secret",
  "verify.phrase": "Avec la phrase fétiche {phrase}.",
  "verify.no-phrase": "Sans phrase fétiche.",
  "verify.marks":
    "Ses guillemets et barres obliques inverses en font partie. S’ils ne viennent que de l’affichage de Pips, la phrase est {phrase}, qui donne **{dice}**.",
  "verify.cut": "Si Pips a coupé cette phrase avec …, ce ne sont pas tes dés. Donne la phrase entière.",
  "verify.compare": "Si ta partie a montré ce sceau au début, ces lancers étaient fixés avant ta mise.",
  "verify.verdict": "Conformes : {matching, number} sur {stored, plural, one {# lancer} other {# lancers}}",
  "verify.roll-with-phrase": "{roll} · phrase {phrase}",
  "verify.mismatch": "{roll}, mais le secret donne {dice}",
  "verify.no-rolls": "Aucun lancer à vérifier dans cette partie",
  "verify.kept":
    "Pips garde les {stored, number} derniers des {played, number} lancers de la partie. `/dice verify` recalcule les autres.",
  "verify.unstored": "Les lancers de cette partie ne sont plus conservés",
  "verify.unstored.how":
    "Pour en vérifier un d’après son message, donne à `/dice verify` ce secret, le numéro du lancer et ta phrase fétiche, si tu en avais une.",

  "forget.question": "Supprimer tes données de ce serveur ?",
  "forget.deleted":
    "Ta partie s’arrête, tu quittes ta table de dominos, et ta cagnotte, tes stats, tes médailles, ta cote aux dominos et ton nom sont supprimés. **C’est irréversible.**",
  "forget.log-stays":
    "Les entrées du journal à ton sujet restent, sous « un ancien joueur », avec leurs motifs tels quels. Tes rangs des saisons passées restent aussi. Tes propres actions de modération gardent ton nom.",
  "forget.would-wait": "Ce serveur donne une cagnotte par jour : **tu ne pourrais rejouer que** {when}.",
  "forget.rolls-stay":
    "Ton identifiant et ton nombre de lancers du jour restent jusqu’à minuit : tu n’auras pas de lancers en plus.",
  "forget.title": "C’est oublié",
  "forget.done": "Ta cagnotte, tes stats et ton nom sont supprimés de ce serveur.",
  "forget.next-pot": "Tu pourras avoir une nouvelle cagnotte {when}.",
  "forget.cut-short":
    "La suppression a été interrompue : il reste peut-être une partie de tes données. Relance `/dice forget` pour finir, et préviens la personne qui héberge Pips si cela continue.",

  "export.title": "Saison {season, number} : le classement provisoire",
  "export.whole":
    "{players, plural, =0 {Personne n’est classé : le fichier n’a que ses en-têtes.} one {Le fichier liste la seule personne classée.} other {Le fichier liste les # personnes classées.}}",
  "export.kept":
    "Le fichier contient les {shown, number} premières personnes sur {players, number} : Pips ne garde rien de plus de cette saison.",
  "export.places":
    "Pour être classé, il faut de l’argent en cagnotte et, dans la saison, une mise ou un changement de la modération.",
  "export.cut":
    "La liste entière dépasse la limite d’envoi de Discord ici : le fichier contient les {shown, number} premières personnes sur {players, number}.",

  "top.title": "Les plus grosses cagnottes",
  "top.empty": "Personne n’est encore classé cette saison. Il faut miser et garder de l’argent.",
  "top.past-empty": "Toutes les personnes qui ont misé ont fini cette saison sans argent : personne n’a été classé.",
  "top.past-title": "Saison {season, number} : classement final",
  "top.past-seasons": "`/dice top season:{last, number}` montre comment la dernière a fini.",
  "top.ended": "Elle a pris fin le {when}.",
  "top.own.not-kept": "{player} : hors du classement conservé",
  "top.notes": "{pot} · {refills, plural, one {# recharge} other {# recharges}}",
  "top.notes.tied": "{pot} · {refills, plural, one {# recharge} other {# recharges}} · ex æquo",
  "top.own": "{player} : **n° {place, number}** sur {players, number}, avec {pot}",
  "top.own.tied": "{player} : **n° {place, number} ex æquo** sur {players, number}, avec {pot}",
  "top.own.unlisted": "{player} : hors classement ; il faut une mise cette saison et de l’argent en cagnotte",

  "pot.reset": "Cagnotte réinitialisée",
  "pot.set": "Cagnotte fixée",
  "pot.reset.undone": "Réinitialisation (n° {entry}) annulée",
  "pot.set.undone": "Modification (n° {entry}) annulée",
  "pot.undo.question": "Annuler l’entrée n° {entry} ?",
  "pot.undo.terms":
    "Le journal a des entrées plus récentes, qui ne sont pas annulables. La dernière annulable est la n° {entry} :",
  "pot.undo.done": "Le changement est annulé.",
  "pot.changed": "{player} avait {from}, et a maintenant {to}.",
  "pot.changed.no-pot": "{player} n’avait pas de cagnotte, et a maintenant {to}.",
  "pot.changed.damaged": "{player} avait des données endommagées, et a maintenant {to}.",
  "pot.changed.to-no-pot":
    "{player} avait {from}. N’ayant pas joué, cette personne repart de la cagnotte de départ, {to}.",
  "pot.held-at-zero": "Ses pertes depuis lors dépassent l’ancienne cagnotte, qui s’arrête donc à 0 $.",
  "pot.held-at-cap": "Ses gains depuis lors dépasseraient le plafond : la cagnotte s’y arrête.",
  "pot.game-ended": "Sa partie en cours est finie. Le secret s’affichera à son prochain `/dice start`.",
  "pot.settings-lost":
    "Les données du serveur et son journal étaient endommagés. Ils sont réparés, et chaque cagnotte est comme à sa dernière partie, même d’une saison passée. Les réglages sont revenus par défaut : vérifie `/pots settings`.",

  "season.question": "Commencer une nouvelle saison ?",
  "season.question.terms":
    "Cela ramène {pots, plural, one {# cagnotte} other {# cagnottes}} à {pot} et arrête toutes les parties en cours. Les stats restent. `/pots undo` peut l’annuler, mais aucune entrée antérieure ne sera plus annulable.",
  "season.ended": "Toutes les cagnottes sont réinitialisées. `/pots undo` annule l’entrée n° {entry}.",
  "season.begun": "Une nouvelle saison commence",
  "season.begun.by": "{moderator} a remis chaque cagnotte à {pot}. Les parties en cours sont finies.",
  "season.no-pots": "Personne n’avait de cagnotte.",
  "season.over": "La saison {season, number} est finie",
  "season.begun.by-clock":
    "Une nouvelle saison commence, avec chaque cagnotte à {pot}. Les parties en cours sont finies.",
  "season.question.ends": "La nouvelle saison finira d’elle-même {when}.",
  "season.question.just-ended":
    "**La dernière saison vient de finir**, et personne n’a misé depuis. Si tu continues, cette fin ne sera plus annulable, et **ses cagnottes seront perdues pour de bon**.",
  "season.ends": "Fin de la saison : {when}",
  "season.no-roll-limit":
    "Les lancers sont illimités ici : cliquer plus donne l’avantage. `rolls-a-day:20` égalise les chances.",
  "season.rolls": "Tout le monde a {rolls, plural, one {# lancer} other {# lancers}} par jour.",
  "season.more-medals":
    "{more, plural, one {# autre personne est} other {# autres personnes sont}} ex æquo pour une médaille.",
  "season.undone.medals": "Le classement et les médailles de la saison {season, number} sont retirés.",
  "season.undone.still-weekly": "Les saisons restent hebdomadaires.",
  "season.undone.still-monthly": "Les saisons restent mensuelles.",
  "season.undone.to-manual": "`/pots settings season:manual` retire l’échéance et garde les cagnottes.",
  "season.undone.switch-back":
    "`/pots settings season:{before}` rétablit la durée précédente, mais commence une nouvelle saison.",
  "season.undo.question": "Annuler la fin de la dernière saison ?",
  "season.undo.terms":
    "Le dernier changement annulable est l’entrée n° {entry}, qui a réinitialisé **toutes les cagnottes**. L’annuler rend à chaque personne sa cagnotte de la saison passée, avec ses gains et pertes depuis lors.",
  "season.undo.done": "La fin de la saison est annulée.",
  "season.undone": "Réinitialisation générale (n° {entry}) annulée",
  "season.undone.effect":
    "Chaque cagnotte est comme avant la réinitialisation, avec les gains et pertes depuis lors, entre 0 $ et le plafond. Une cagnotte fixée depuis par la modération garde sa valeur. Si une cagnotte a changé, sa partie en cours est finie.",

  "settings.title": "Réglages du serveur",
  "settings.saved": "Réglages enregistrés",
  "settings.note":
    "La cagnotte de départ sert aux arrivées, recharges et réinitialisations. Les cagnottes en jeu ne changent pas.",
  "settings.starting-pot": "Cagnotte de départ : **{value}**",
  "settings.max-bet": "Mise max : **{value}**",
  "settings.refill": "Recharge à 0 $ : **{value}**",
  "settings.refill.now": "immédiate (now)",
  "settings.refill.daily": "quotidienne (daily)",
  "settings.season": "Saison : **{value}**",
  "settings.season.manual": "manuelle (manual)",
  "settings.season.weekly": "hebdomadaire (weekly)",
  "settings.season.monthly": "mensuelle (monthly)",
  "settings.rolls-a-day": "Lancers par jour : **{value}**",
  "settings.time-there": "Heure locale ({place}) : {time}",
  "settings.time-zone": "Fuseau horaire : **{value}**",
  "settings.language": "Langue : **{value}**",
  "settings.language.auto": "automatique (auto)",
  "settings.none": "aucune",
  "settings.no-limit": "0, sans limite",
  "settings.was": "{setting} (avant : {old})",
  "settings.announced-in": "Sa fin est annoncée dans {channel}.",

  "log.title": "Journal de modération",
  "log.empty": "Le journal est vide.",
  "log.footer": "{page}. Les {kept, number} dernières entrées sont conservées.",
  "log.entry": "Entrée n° {entry} du journal",
  "log.season": "Fin de la saison {season, number}",
  "log.action.set": "cagnotte fixée",
  "log.action.clear-rating": "cote effacée",
  "log.action.reset": "cagnotte réinitialisée",
  "log.action.reset-all": "nouvelle saison",
  "log.action.settings": "réglages",
  "log.undo-of": "annule la n° {entry}",
  "log.undone-by": "annulée par la n° {entry}",
  "log.by": "Par {moderator}, le {when}",
  "log.by-clock": "À l’échéance, le {when}",
  "log.by-forgotten": "Par un ancien membre de la modération, le {when}",
  "log.reason": "Motif : {reason}",
  "log.every-pot": "Toutes les cagnottes",
  "log.reset-all": "{pots, plural, one {# cagnotte} other {# cagnottes}} → {to}",
  "log.former-player": "un ancien joueur",
  "log.change": "Pour {player} : {from} → {to}",
  "log.change.no-pot": "Pour {player} : pas de cagnotte → {to}",
  "log.change.damaged": "Pour {player} : données endommagées → {to}",
  "clear-rating.question": "Effacer cette cote aux dominos ?",
  "clear-rating.terms":
    "{player} a une cote de {rating, number} après {matches, plural, one {# partie classée} other {# parties classées}}. Ce membre repart de zéro, et **rien ne rendra ce bilan**. Les cotes des autres ne changent pas.",
  "clear-rating.done": "Cote aux dominos effacée",
  "clear-rating.changed": "{player} avait une cote de {from, number} et repart de {to, number}.",

  "refusal.servers-only": "Cela ne marche que sur un serveur. Essaie dans un salon.",
  "refusal.unknown-command": "Pips ne connaît pas cette commande. Tape `/` pour voir les siennes.",
  "refusal.leftover-command":
    "Un ancien bot a laissé cette commande ici, et Pips ne la connaît pas. Tape `/` pour voir les autres. La personne qui héberge Pips peut la retirer en suivant **Leftover commands** dans le guide d’hébergement, avec l’ID d’application `{application}` et l’ID de serveur `{server}`.",
  "refusal.unknown-button": "Pips ne connaît pas ce bouton. Appuie sur **Jouer** pour une partie de dés.",
  "refusal.shutting-down": "Pips s’arrête : rien n’a été joué. Réessaie dans une minute.",
  "refusal.too-many-waiting":
    "Tu as {most, number} commandes en attente : celle-ci n’a pas été jouée. Laisse-les finir.",
  "refusal.too-busy": "Pips est débordé : rien n’a été joué. Réessaie.",
  "refusal.not-your-question": "Seule la personne qui a lancé la commande peut répondre.",
  "refusal.question-expired":
    "Cette question a expiré ou a déjà sa réponse : ce bouton n’a rien fait. Relance la commande au besoin.",
  "refusal.not-a-moderator":
    "C’est réservé à la modération : il faut la permission Exclure temporairement des membres. Demande à la modération, ou à l’admin de t’accorder `/pots` dans Paramètres du serveur → Intégrations.",
  "refusal.not-a-moderator-at-table":
    "C’est réservé à la modération : il faut la permission Exclure temporairement des membres. Pour quitter seulement ta place, utilise `/domino-table leave`.",
  "refusal.not-a-manager":
    "Cela touche tout le serveur : il faut aussi la permission Gérer le serveur. Demande à quelqu’un qui l’a.",
  "refusal.grants-unknown": "Discord n’a pas dit si tu peux modérer les cagnottes : rien n’a changé. Réessaie bientôt.",
  "typed.all": "tout, tapis, le tout, le max, le maximum",
  "typed.half": "moitié, la moitié, demi",
  "typed.none": "aucun, aucune, rien, sans limite, illimité",
  "typed.dollars": "dollars, de dollars, balles, usd",
  "typed.percent": "pour cent, pourcent, pourcents",
  "typed.links": "et",
  "typed.numbers":
    "zéro=0, un/une=1, deux=2, trois=3, quatre=4, cinq=5, six=6, sept=7, huit=8, neuf=9, dix=10, onze=11, douze=12, treize=13, quatorze=14, quinze=15, seize=16, vingt=20, trente=30, quarante=40, cinquante=50, soixante=60, septante=70, quatre-vingt/quatre-vingts/huitante=80, nonante=90, cent/cents=100, mille/milles=1e3, million/millions=1e6, milliard/milliards=1e9, billion/billions=1e12, trillion/trillions=1e18, demi/un demi=0.5",
  "typed.units": "mil=1e3, mil/mio=1e6, md/mds/mrd=1e9",
  "amount.bet": "Pour `amount`, essaie par exemple : {examples}.",
  "amount.new-pot":
    "Pour `amount`, donne la nouvelle cagnotte, comme `50` ou `1,5k`. `+100` y ajoute, et `-100` en retire.",
  "amount.starting-pot": "Pour `starting-pot`, donne une somme d’au moins 1 $, comme `50` ou `1,5k`.",
  "amount.max-bet": "Pour `max-bet`, donne une somme comme `50` ou `1,5k`, ou `none` pour aucune limite.",
  "refusal.not-an-amount": "{typed} n’est pas un montant.",
  "refusal.not-whole": "{typed} a des centimes, et Pips ne prend que des dollars entiers.",
  "refusal.ambiguous-amount": "{typed} est ambigu : cela peut être {one} ou {other}. Tape seulement des chiffres.",
  "refusal.incomplete-amount":
    "{typed} est incomplet : il manque un dernier mot, comme « mille ». Termine-le, ou tape seulement des chiffres.",
  "refusal.not-a-sum": "{typed} est une part de cagnotte, ce qui ne vaut que pour une mise.",
  "refusal.sum-out-of-range": "{typed} est hors limites. Il faut de {least} à {most}.",
  "refusal.change-out-of-range":
    "Cette cagnotte contient {pot}, et elle sortirait des limites, de 0 $ à {cap}. Donne un écart plus petit, ou la nouvelle cagnotte sans signe.",
  "refusal.over-pot":
    "Tu ne peux miser ni moins de 0 $ ni plus de {most}, soit toute ta cagnotte. Choisis un montant entre les deux, ou `tout`.",
  "refusal.over-max-bet":
    "Tu ne peux miser ni moins de 0 $ ni plus de {most}, la mise max du serveur. Choisis un montant entre les deux, ou `tout`.",
  "refusal.empty-bet": "{typed} donne une mise nulle. Mise au moins 1 $, ou arrête avec `/dice quit`.",
  "refusal.no-game": "Tu n’as pas de partie en cours. Appuie sur **Jouer**, ou utilise `/dice start`.",
  "refusal.game-ended-by-moderator":
    "Tu n’as pas de partie en cours : la modération a changé ta cagnotte, ce qui a arrêté la dernière. Appuie sur **Jouer**, ou utilise `/dice start`.",
  "refusal.game-ended-by-season":
    "Tu n’as pas de partie en cours : la dernière a fini avec sa saison. Appuie sur **Jouer**, ou utilise `/dice start`.",
  "refusal.no-rolls-left": "Tu n’as plus de lancers aujourd’hui : rien n’a été misé. Les prochains : {when}",
  "refusal.which-time-zone":
    "{typed} ne dit pas de quel lieu suivre l’heure. Pour `time-zone`, choisis dans la liste ou tape l’un de ces fuseaux :",
  "refusal.which-time-zone.more": "Il y en a d’autres. Tape une grande ville proche de chez toi.",
  "refusal.not-a-time-zone":
    "{typed} n’est pas un fuseau connu de Pips. Pour `time-zone`, tape une grande ville ou un pays et choisis dans la liste, comme `Europe/Paris`.",
  "refusal.no-past-season":
    "Aucune saison avec des mises n’a encore fini ici. Omets `season` pour voir celle en cours.",
  "refusal.no-such-season":
    "Cette saison n’est pas dans les archives, qui vont de {first, number} à {last, number}. Donnes-en une à `season`, ou omets l’option pour voir celle en cours.",
  "refusal.not-your-game": "Ce n’est pas ta partie. Appuie sur **Jouer** pour la tienne.",
  "refusal.refill-wait": "Tu n’as plus d’argent, et ce serveur donne une cagnotte par jour. Reviens {when}.",
  "refusal.refill-wait.secret": "Ta dernière partie a été arrêtée d’office. Son secret était {secret}",
  "refusal.too-soon":
    "Trop rapide : rien n’a été joué, au cas où ce serait un double appui. Appuie de nouveau si c’est voulu.",
  "refusal.running-seal":
    "C’est le sceau de ta partie, pas son secret. Donne le secret, qui s’affiche à la fin de la partie.",
  "refusal.ended-seal":
    "C’est le sceau de ta dernière partie, pas son secret. Donne le **Secret** affiché à sa fin, ou retrouve-le avec `/dice start`.",
  "refusal.secret-length":
    "Un secret a 64 caractères, de 0 à 9 et de a à f, et celui-ci en a {length, number}. Copie le **Secret** d’une partie finie.",
  "refusal.secret-letters":
    "Un secret a 64 caractères, de 0 à 9 et de a à f, et celui-ci en contient d’autres. Copie le **Secret** d’une partie finie.",
  "refusal.no-own-record": "Tu n’as pas encore de bilan ici. Appuie sur **Jouer**.",
  "refusal.no-record": "{player} n’a pas encore de bilan ici. `/dice top` liste qui a une cagnotte.",
  "refusal.no-rating":
    "Ce membre n’a joué aucune partie classée, il n’y a donc rien à effacer. `/domino-table top` donne les cotes.",
  "refusal.cannot-attach":
    "Pips ne peut pas joindre de fichiers dans ce salon. Donne-lui ici la permission Joindre des fichiers, ou va dans un salon où il l’a.",
  "refusal.bot-has-no-pot": "Les bots n’ont pas de cagnotte. Choisis un membre du serveur.",
  "refusal.nothing-to-undo": "Il n’y a rien à annuler. `/pots log` donne les numéros pour `entry`.",
  "refusal.no-undo.missing":
    "L’entrée n° {entry} n’est pas dans le journal. `/pots log` donne les numéros pour `entry`.",
  "refusal.no-undo.kind":
    "L’entrée n° {entry} n’est ni un reset, ni un set, ni un reset-all : elle ne s’annule pas. `/pots log` donne les numéros pour `entry`.",
  "refusal.no-undo.undone": "L’entrée n° {entry} est déjà annulée. `/pots log` donne les numéros pour `entry`.",
  "refusal.no-undo.earlier-season":
    "L’entrée n° {entry} précède le dernier reset-all ou la dernière échéance : elle ne s’annule plus. `/pots log` donne les numéros pour `entry`.",
  "refusal.no-undo.forgotten":
    "L’entrée n° {entry} concerne un ancien joueur, dont la cagnotte est perdue pour de bon. `/pots log` donne les numéros pour `entry`.",
  "refusal.no-undo.damaged":
    "L’entrée n° {entry} a réparé des données endommagées : il n’y a pas d’ancienne cagnotte à rendre. `/pots log` donne les numéros pour `entry`.",
  "refusal.undo-blocked":
    "L’entrée n° {later} a changé la même cagnotte après la n° {entry}, et on annule de la plus récente à la plus ancienne. Annule d’abord la n° {later}, ou utilise `/pots set`.",
  "refusal.settings-changed-meanwhile": "Quelqu’un vient de modifier `season` : rien n’a changé. Relance la commande.",
  "refusal.season-ended-meanwhile":
    "Une saison a fini depuis la question : ce bouton n’a rien fait. Relance la commande si tu en veux une autre.",
  "refusal.starting-pot-changed-meanwhile":
    "La cagnotte de départ a changé depuis la question : ce bouton n’a rien fait. Relance la commande.",
  "refusal.not-a-tile": "{typed} n’est pas un domino. Écris-les comme\n`3-5, 0-6, 4-4`.",
  "refusal.not-in-set": "{typed} n’est pas dans le jeu. Chaque moitié a de 0 à 6 points, comme\n`3-5`.",
  "refusal.tile-count": "Donne de 1 à {most, number} dominos, comme\n`3-5, 0-6, 4-4`.",
  "refusal.table.partners-need-four":
    "Il faut quatre places pour jouer en équipes. Mets `seats` à 4, ou omets `partners`.",
  "refusal.table.partner-without-partners": "Tu as rempli `partner`, mais mis `partners` à False. Omets l’un des deux.",
  "refusal.table.too-many-opponents":
    "En équipes, tu n’as que deux adversaires. Nommes-en moins, ou omets `partner` et `partners`.",
  "refusal.table.no-seat-for-caller":
    "Il ne reste pas de place pour toi. Augmente `seats` (jusqu’à 4), ou baisse `computers`.",
  "refusal.table.seated-elsewhere":
    "Tu es déjà à une table sur ce serveur. Affiche-la avec `/domino-table show`, ou quitte-la avec `/domino-table leave`.",
  "refusal.table.already-here":
    "Tu as déjà une place à cette table. `/domino-table show` l’affiche, avec ta main après la donne.",
  "refusal.table.full": "Cette table est pleine, et le match a commencé. Ouvres-en une avec `/domino-table open`.",
  "refusal.table.not-opener":
    "Seule la personne qui a ouvert la table ou demandé la revanche peut la compléter avec l’ordi. Attends-la, ou attends plus de monde.",
  "refusal.table.seat-only-held":
    "Ta place est réservée, et la table attend que tu la prennes. `/domino-table show` l’affiche.",
  "refusal.table.held-on-other-side":
    "Ta place est réservée dans l’autre camp. Prends-la, ou refuse d’abord l’invitation pour en choisir une autre.",
  "refusal.seat-held":
    "Cette place est réservée à une personne invitée. Si elle ne la prend pas, la place se libère {when}. Attends, ou ouvre une table avec `/domino-table open`.",
  "refusal.table.side-full": "Ce camp n’a plus de place. Rejoins l’autre.",
  "refusal.table.not-invited":
    "Aucune place ne t’est réservée à cette table : il n’y a rien à refuser. `/domino-table leave` libère une place que tu as prise.",
  "refusal.table.named-bot":
    "On ne peut pas inviter un bot. Nomme une personne, ou utilise `computers` pour jouer avec l’ordi.",
  "refusal.table.named-self": "Tu as donné ton propre nom, et tu as déjà une place. Ne nomme que les autres.",
  "refusal.table.named-twice": "Tu as nommé deux fois la même personne. Une fois suffit.",
  "refusal.table.too-many-named":
    "Il n’y a pas assez de places pour toi, les personnes nommées et les ordis. Nomme moins de monde, baisse `computers` ou augmente `seats` (jusqu’à 4).",
  "refusal.table.not-in-rematch":
    "Tu n’as pas de place dans ce match, ou quelqu’un l’a prise. Si sa revanche attend encore, prends-y une place libre. `/domino-table open` ouvre ta propre table.",
  "refusal.table.not-seated": "Tu n’as pas de place à cette table. Ouvres-en une avec `/domino-table open`.",
  "refusal.table.in-play": "La revanche a déjà commencé. `/domino-table show` l’affiche.",
  "refusal.table.joined-meanwhile":
    "Quelqu’un vient d’arriver : la table reste ouverte. `/domino-table leave` libère ta place.",
  "refusal.table.loss-meanwhile":
    "Le match vient d’évoluer et ce serait maintenant une défaite classée pour toi, donc rien n’a changé. Recommence si tu le veux toujours.",
  "refusal.table.earlier-match":
    "Ce bouton date d’un ancien match : il n’a rien changé. `/domino-table show` affiche ta table actuelle.",
  "refusal.table.seal-for-secret":
    "C’est le sceau de ton match, pas son secret. Donne le **Secret**, que la table affiche une fois le match gagné.",
  "refusal.fewer-matches":
    "Tu n’as que {most, plural, one {# match} other {# matchs}} à analyser. Choisis dans la liste, ou omets `match` pour le dernier.",
  "refusal.table.no-match":
    "Tu n’as terminé aucun match sur ce serveur ces 30 derniers jours. Joues-en un avec `/domino-table open`.",
  "refusal.table.not-your-match":
    "Seuls les joueurs d’un match peuvent l’analyser. `/domino-table review` propose les tiens.",
  "refusal.table.match-not-kept":
    "Ce match n’est plus conservé : un match terminé l’est pendant 30 jours. `/domino-table review` propose tes derniers matchs.",
  "refusal.table.no-table": "Tu n’es à aucune table sur ce serveur. Ouvres-en une avec `/domino-table open`.",
  "refusal.table.closed": "Cette table est fermée. Ouvres-en une avec `/domino-table open`.",

  "fault.slow": "Pips est ralenti : rien n’a été joué et rien n’a changé. Réessaie.",
  "fault.storage":
    "Pips a eu un souci de stockage : rien n’a changé. Réessaie, et préviens la personne qui l’héberge si cela dure.",
  "fault.storage.outcome-unknown":
    "Pips a eu un souci de stockage et ignore le résultat : l’action a peut-être abouti. Vérifie avant de la refaire ; `/dice start` montre ta cagnotte et tes derniers lancers.",
  "fault.bug":
    "Pips a eu un bug, qu’il a consigné : rien n’a changé. Réessaie, et préviens la personne qui l’héberge si cela dure.",
  "fault.bug.outcome-unknown":
    "Pips a eu un bug, qu’il a consigné, et ignore le résultat : l’action a peut-être abouti. Vérifie avant de la refaire ; `/dice start` montre ta cagnotte et tes derniers lancers.",
  "fault.damaged-log": "Le journal est endommagé. La prochaine action de modération en ouvrira un nouveau.",
  "fault.damaged-server":
    "Les données du serveur sont endommagées : rien n’a changé. Un `/pots reset` suffit à les réparer.",
  "fault.damaged-pot":
    "Les données de cette cagnotte sont endommagées : rien n’a changé. La modération peut les réparer avec `/pots reset`.",
  "answered-separately": "Réponse envoyée à part.",

  "command.help": "À quoi joue Pips, comment commencer, et ce qu’il garde",
  "command.dominoes": "Pioche des dominos au hasard, ou fais le compte des tiens",
  "command.dominoes.count": "Combien en piocher (20 par défaut)",
  "command.dominoes.tiles": "3-5, 0-6, 4-4 ou d’autres dominos, à compter sans tirage",
  "command.domino-table": "Joue un match de dominos, à plusieurs ou contre l’ordi",
  "command.domino-table.open": "Ouvre une table",
  "command.domino-table.open.game": "Quelle variante (Avec pioche par défaut)",
  "command.domino-table.open.seats":
    "Combien de places (2 par défaut ; 4 en équipes, ou en Dominicain, Jamaïcain et Brésilien)",
  "command.domino-table.open.computers": "Combien de places prend l’ordi (0 par défaut)",
  "command.domino-table.open.partners":
    "Deux contre deux, face à face (l’usage à quatre en Dominicain, Jamaïcain et Brésilien)",
  "command.domino-table.open.target": "Le score à atteindre (par défaut, celui de la variante)",
  "command.domino-table.open.level": "Le niveau de l’ordi (normal par défaut)",
  "command.domino-table.open.partner": "Réserve la place d’en face à ce membre, ton ou ta partenaire",
  "command.domino-table.open.opponent": "Réserve une place à ce membre, contre toi",
  "command.domino-table.open.opponent-2": "Réserve une place à un deuxième membre, contre toi",
  "command.domino-table.open.opponent-3": "Réserve une place à un troisième membre, contre toi",
  "command.domino-table.show": "Réaffiche ta table, et montre ta main",
  "command.domino-table.leave": "Libère ta place ou, en cours de match, laisse-la à l’ordi",
  "command.domino-table.review": "L’analyse par l’ordi d’un de tes dix derniers matchs",
  "command.domino-table.review.match": "Quel match : 1 est le dernier (par défaut), et 2 celui d’avant",
  "command.domino-table.verify": "Recalcule le sceau et une donne avec le secret d’un match",
  "command.domino-table.verify.secret": "Les 64 caractères affichés à la fin du match",
  "command.domino-table.verify.hand": "Quelle manche (1 par défaut)",
  "command.domino-table.stats": "La cote et les résultats d’un membre",
  "command.domino-table.stats.player": "Le membre à afficher (toi par défaut)",
  "command.domino-table.top": "Les as des dominos du serveur",
  "command.domino-table.rules": "Les règles de chaque variante",
  "command.domino-table.rules.game": "Une seule variante",

  "button.my-hand": "Ma main",
  "button.rematch": "Revanche",
  "button.review": "Analyser",
  "button.see-mistakes": "Voir les erreurs",
  "button.share": "Partager",
  "button.replay": "Revoir",
  "button.close-table": "Fermer la table",
  "button.join": "Rejoindre",
  "button.join-side": "Rejoindre le camp {side, number}",
  "button.decline": "Refuser",
  "button.start-with-computers": "Compléter avec l’ordi",
  "button.refresh": "Actualiser",
  "button.next-hand": "Manche suivante",
  "button.claim": "Réclamer la victoire",
  "button.move.scoring": "{tile}, +{points, number} pts",
  "button.move.on-number": "{tile} sur {pips, number}",
  "button.move.on-number.scoring": "{tile} sur {pips, number}, +{points, number} pts",
  "button.move.on-end": "{tile} sur {pips, number} ({end})",
  "button.move.on-end.scoring": "{tile} sur {pips, number} ({end}), +{points, number} pts",

  "help.intro": "Pips joue aux dés et aux dominos. Son argent est fictif.",
  "help.direct-message": "Les parties se jouent sur un serveur. Ici, tu peux seulement piocher des dominos.",
  "help.title.dice": "Dés solitaires",
  "help.dice": "Appuie sur {start}, puis mise avec les boutons. Voir aussi {rules}, {stats} et {top}.",
  "help.title.dominoes": "Dominos",
  "help.dominoes":
    "Appuie sur {open} pour jouer à plusieurs ou contre l’ordi. Les règles : {rules}. Le classement : {top}. {draw} pioche des dominos et en fait le compte.",
  "help.title.moderators": "Pour la modération",
  "help.pots": "{set} et {reset} changent une cagnotte, et {undo} revient en arrière.",
  "help.records": "{log} liste les changements, et {file} donne le classement.",
  "help.seasons":
    "Avec la permission Gérer le serveur, tu peux utiliser {settings} et finir une saison avec {end}. `/pots settings season:monthly` lance un concours qui tourne tout seul.",
  "help.title.data": "Tes données",
  "help.data":
    "Pips garde ton identifiant Discord, ton nom, ta cagnotte, tes parties et tes résultats, séparément pour chaque serveur. Il ne lit aucun message. {forget} supprime tes données du serveur ; les sauvegardes en gardent une copie jusqu’à leur remplacement.",
  "help.title.contact": "Contacter l’hébergeur",

  "summary.title.drawn": "{count, plural, one {# domino pioché} other {# dominos piochés}} au hasard",
  "summary.title.typed": "{count, plural, one {Ton domino} other {Tes # dominos}}",
  "summary.heaviest": "Le plus fort",
  "summary.lightest": "Le plus faible",
  "summary.heaviest.where": "Le plus fort : ligne {row, number}, domino {column, number}",
  "summary.lightest.where": "Le plus faible : ligne {row, number}, domino {column, number}",
  "summary.pips": "**{pips, plural, one {# point} other {# points}}** en tout.",
  "summary.play": "Pour jouer un match sur un serveur, utilise {open}.",
  "summary.alt.alike": "{count, plural, one {Un domino, {tile}.} other {# dominos, tous des {tile}.}}",
  "summary.doubles": "Doubles",
  "summary.blanks": "Blancs",
  "summary.alt":
    "{count, plural, one {# domino} other {# dominos}}, dans l’ordre de la liste. Le plus fort, {heaviest}, et le plus faible, {lightest}, sont entourés.",

  "table.game.block": "Sans pioche",
  "table.game.draw": "Avec pioche",
  "table.game.fives": "Cinq partout",
  "table.game.dominican": "Dominicain",
  "table.game.jamaican": "Jamaïcain",
  "table.game.six-love": "Six love",
  "table.game.brazilian": "Brésilien",
  "bonus.capicua": "Capicúa",
  "bonus.carroca": "Carroça",
  "bonus.la-e-lo": "Lá e lô",
  "bonus.cruzada": "Cruzada",
  "bonus.pase-redondo": "Pase redondo",
  "career.title": "Bilan aux dominos",
  "career.rating": "Cote",
  "career.provisional": "{rating, number} (provisoire)",
  "career.matches": "Matchs",
  "career.wins": "Victoires",
  "career.unlisted":
    "Encore {matches, plural, one {# match classé} other {# matchs classés}} pour entrer au classement.",
  "career.provisional.until":
    "Une cote est provisoire jusqu’à {matches, number} matchs classés, et figure après les autres.",
  "career.head-to-head": "Face-à-face",
  "career.rival":
    "{wins, plural, one {# victoire} other {# victoires}} et {losses, plural, one {# défaite} other {# défaites}} contre {name}",
  "career.computer": "Contre l’ordi",
  "career.computer.none": "Aucun match",
  "career.level": "Niveau {level} : {wins, plural, one {# victoire} other {# victoires}} sur {matches, number}",
  "career.rated-means": "Cote, matchs et victoires ne comptent que les matchs commencés sans ordi.",
  "ladder.title": "Classement des dominos",
  "ladder.empty": "Personne n’y figure encore. Un match est classé s’il commence sans ordi.",
  "ladder.notes": "**{rating, number}** · {wins, plural, one {# gagné} other {# gagnés}} sur {matches, number}",
  "ladder.provisional": "{entry} · provisoire",
  "ladder.own": "{player} : **n° {place, number}** sur {players, number}, cote {rating, number}",

  "table.level.easy": "facile",
  "table.level.normal": "normal",
  "table.level.hard": "difficile",
  "table.name": "Dominos ({game})",
  "table.name.partners": "Dominos ({game}) en équipes",
  "table.title.hand": "{table} : manche {hand, number}",
  "table.title.result": "{table} : {result}",
  "table.terms": "En {target, plural, one {# point} other {# points}} · Sans mise",
  "table.terms.computer": "En {target, plural, one {# point} other {# points}} · Ordi : {level} · Sans mise",
  "table.long-game": "Un six love peut durer 90 manches. Un `target` plus bas le raccourcit.",
  "table.computer": "Ordi",
  "table.computer.numbered": "Ordi {seat, number}",
  "table.player-who-left": "Un ancien joueur",
  "table.turn": "Au tour de",
  "table.winner": "Victoire",
  "table.boneyard": "Pioche",
  "table.boneyard.size": "{tiles, plural, one {# domino} other {# dominos}}",
  "table.boneyard.unused": "{tiles, plural, one {# domino} other {# dominos}}, hors jeu",
  "deal.seal": "Sceau {seal}",
  "deal.title": "La donne de la manche {hand, number}",
  "deal.terms": "Variante {game}, à {seats, number} places.",
  "deal.terms.partners": "Variante {game}, en équipes.",
  "deal.other-terms": "Pour une autre table, donne ses `game`, `seats` et `partners`.",
  "deal.seat": "Place {seat, number}",
  "deal.seat.named": "Place {seat, number} : {name}",
  "deal.compare": "Si ta table a commencé avec ce sceau, chaque donne était fixée avant le premier coup.",
  "deal.sound": "La donne de la manche {hand, number} est conforme au secret",
  "deal.unsound": "La donne de la manche {hand, number} n’est pas conforme au secret",
  "deal.unstored": "La donne de la manche {hand, number} n’est plus conservée",
  "deal.as-sealed": "Le secret donne ces dominos.",
  "table.copy": "Ceci est une copie. Le match se joue dans {channel}.",
  "table.ping": "{player}, à toi de jouer aux dominos.",
  "table.ping.deadline": "L’ordi jouera pour toi {when}.",
  "table.left": "{player} a quitté la table de dominos.",
  "table.left.to-computer": "L’ordi prend sa place.",
  "table.left.free": "Sa place est libre.",
  "table.left.forfeit": "C’est une défaite par forfait.",
  "table.left.last": "Plus personne : la table est fermée.",
  "table.leave.title": "Partir en plein match ?",
  "table.leave.question":
    "Ce match est classé : partir est **une défaite classée**, par forfait. Tu ne pourras pas reprendre ta place.",
  "table.leave.done": "Tu as quitté la table. Ouvres-en une autre avec `/domino-table open`.",
  "table.close.title": "Fermer la table en plein match ?",
  "table.close.question":
    "Le match s’arrête pour toute la table. Les mains et les scores sont supprimés, et **c’est irréversible**.",
  "table.close.loss": "Si tu y joues, la fermer revient à abandonner : **tu perds ce match**.",
  "table.close.done": "La table est fermée. Ouvres-en une autre avec `/domino-table open`.",
  "table.closed.title": "Cette table est fermée",
  "table.closed": "Ouvres-en une autre avec `/domino-table open`.",
  "table.closed.by": "{player} l’a fermée. Ouvres-en une autre avec `/domino-table open`.",
  "table.closed.result": "{player} a fermé la table.",
  "table.closed.result.unnamed": "La table est fermée.",

  "lobby.title.rematch": "{table} : revanche",
  "lobby.wants-rematch": "{name} veut une revanche.",
  "lobby.waiting":
    "Il manque {players, plural, one {# personne} other {# personnes}} : appuie sur **Rejoindre**. Le match commence quand la table est pleine.",
  "lobby.held-until": "Les places réservées se libèrent {when}.",
  "lobby.declined": "{name} a refusé.",
  "lobby.ping":
    "{players}, {seats, plural, one {une place t’attend} other {des places vous attendent}} aux dominos ({game}).",
  "lobby.ping.rematch":
    "{players}, {seats, plural, one {ta place t’attend} other {vos places vous attendent}} pour une revanche aux dominos.",
  "lobby.answer.joined": "Tu as pris ta place. `/domino-table show` affiche la table, avec ta main après la donne.",
  "lobby.answer.declined": "Tu as refusé, et la place est libre.",
  "lobby.seats": "Places",
  "lobby.seat": "Place {seat, number} : {occupant}",
  "lobby.seat.partners": "Place {seat, number} (camp {side, number}) : {occupant}",
  "lobby.seat.free": "*libre*",
  "lobby.seat.held": "*réservée à* {player}",

  "match.ends": "Bouts",
  "match.ends.none": "Aucun",
  "match.ends.count": "Total : {sum}",
  "match.board": "Plateau",
  "match.lacks": "Numéros manquants",
  "match.lacks.seat": "{name} : {numbers}",
  "match.ratings": "Nouvelles cotes",
  "match.rating": "{name} **{rating, number}** ({change})",
  "match.rating.forfeit": "{name} **{rating, number}** ({change}), forfait",
  "match.scores": "Scores",
  "match.score":
    "{side} : {points, plural, one {**#** pt} other {**#** pts}}, {tiles, plural, one {# domino} other {# dominos}}",
  "match.score.partners":
    "{side} : {points, plural, one {**#** pt} other {**#** pts}}, dominos {tiles, number} + {partnersTiles, number}",
  "match.score.final": "{side} : {points, plural, one {**#** point} other {**#** points}}",
  "match.won": "🏆 Match gagné par {side}",
  "match.won.forfeit": "🏆 Match gagné par {side} sur forfait",
  "match.winner.forfeit": "{side} 🏆 sur forfait",
  "match.called-off": "Match annulé",
  "match.called-off.why": "Quelqu’un est parti sans avoir joué : le match est annulé et ne compte pour personne.",
  "match.gave-up-seat": "{name} a quitté sa place avant la fin.",
  "match.away": "L’ordi remplace {name}, qui peut revenir avec **Ma main**.",
  "match.moved-for": "L’ordi a joué pour {name}, en son absence.",
  "match.moves": "Derniers coups",
  "match.passes": "{name} ne peut pas jouer, et passe",
  "match.draws": "{name} pioche {tiles, plural, one {# domino} other {# dominos}}",
  "match.plays": "`{tile}` par {name}",
  "match.plays.scoring": "`{tile}` par {name}, qui marque {points, number}",
  "match.tiles-left": "Dominos restants, manche {hand, number}",
  "match.bonus": "**{bonus} !** {name} marque {points, number}",
  "match.bonus.included": "**{bonus} !** Dont {points, number} de bonus.",
  "match.bonus.winning": "**{bonus} !** Cela rapporte {points, number}.",
  "match.six-love": "**Six love !** Le match est gagné 6 à 0.",
  "match.wiped": "**On efface !** Chaque camp a marqué : les scores reviennent à 0.",
  "match.earlier-hands": "Manches précédentes",
  "match.last-hand": "Dernière manche",
  "match.last-hand.out": "{name} a tout posé à la manche {hand, number} et marque **{points, number}**.",
  "match.last-hand.blocked":
    "Manche {hand, number} bloquée. Gain de **{points, number}** pour {side}, avec le moins de points en main.",
  "match.last-hand.blocked.lightest-hand":
    "Manche {hand, number} bloquée. {name} avait la main la plus faible et marque **{points, number}**.",
  "match.last-hand.tied": "Manche {hand, number} bloquée à égalité : personne ne marque.",
  "match.last-hand.target": "Score atteint par {side} pendant la manche {hand, number}.",
  "match.last-hand.held": "{name} avait {pips, plural, one {# point} other {# points}} :",

  "hand.not-dealt": "Aucun match en cours. On distribue quand la table est pleine ; `/domino-table show` l’affiche.",
  "hand.title.ended": "Fin de la manche {hand, number}",
  "hand.title.waiting": "On attend {name}",
  "hand.title.turn": "À toi",
  "hand.title.free-lead": "À toi la pose : domino au choix",
  "hand.title.opening": "À toi la pose : domino imposé",
  "hand.tiles": "Main",
  "hand.tiles.none": "Aucun domino",
  "hand.moved-for": "L’ordi a joué pour toi.",
  "hand.double-tap": "Un double appui compte une fois.",
  "hand.replaced": "Tu as rouvert ta main ailleurs.",
  "hand.left": "Tu as quitté cette table.",
  "hand.played-nothing": "Ce bouton était périmé : rien n’a été joué. Voici ta main actuelle.",
  "review.title": "L’avis de l’ordi",
  "review.partial": "Seule la fin a été jugée.",
  "review.choices": "Choix",
  "review.mistakes": "Erreurs",
  "review.no-choices": "Aucun tour joué en personne n’offrait deux coups.",
  "review.rate.first": "Erreurs : **{rate, number, percent}** des choix. Aucun match antérieur pour comparer.",
  "review.rate":
    "Erreurs : **{rate, number, percent}** des choix, contre {before, number, percent} {matches, plural, one {au match précédent} other {aux # matchs précédents}}.",
  "review.mistake": "Erreur {number, number}/{count, number} : {cost, number, ::.0} pts perdus",
  "review.mistake.played": "🟦 Joué : `{move}`",
  "review.mistake.better": "🟨 Mieux : `{move}`",
  "review.still": "Manche {hand, number}, coup {move, number} sur {moves, number}",
  "review.still.start": "Manche {hand, number} : le début",
  "review.shared": "{player} partage ceci, tiré d’une analyse.",
  "review.suggestion.won":
    "{number, number}. {game}, gagné {score} contre {rivals}{days, plural, =0 {} one {, il y a # jour} other {, il y a # jours}}",
  "review.suggestion.lost":
    "{number, number}. {game}, perdu {score} contre {rivals}{days, plural, =0 {} one {, il y a # jour} other {, il y a # jours}}",

  "layout.hand": "Manche {hand, number}",
  "layout.target": "En {target, number}",
  "layout.boneyard": "Pioche {tiles, number}",
  "layout.ends-total": "Bouts {total, number}",
  "layout.lacks": "sans {numbers}",
  "layout.pips": "total {pips, number}",
  "layout.drew": "pioche {tiles, number}",
  "layout.passed": "passe",
  "layout.away": "absent",
  "layout.partner": "partenaire",
  "layout.alt.seat":
    "{name} : {points, plural, one {# point} other {# points}}, {tiles, plural, one {# domino} other {# dominos}}",
  "layout.alt.played": "a posé {tiles}",
  "layout.alt.holds": "a en main {tiles}",
  "layout.alt.line": "{count, plural, one {# domino posé} other {# dominos posés}}. Du bout A au bout B : {tiles}.",
  "layout.alt.arm": "Du pivot au bout {end} : {tiles}.",
  "layout.alt.ends": "Bouts : {ends}.",
  "layout.alt.hand": "Ta main : {tiles}.",

  "table-rules.title": "Dominos : les règles maison",
  "table-rules.lead":
    "La première manche s’ouvre sur le plus fort double en main, ou sinon le plus fort domino. Ensuite, qui gagne une manche ouvre avec le domino de son choix.",
  "table-rules.play": "Pose un domino sur un bout de même valeur. Si tu peux jouer, tu dois jouer.",
  "table-rules.win":
    "Pose ton dernier domino pour gagner la manche. Si personne ne peut jouer, elle est bloquée. En cas d’égalité, personne ne marque, et la suivante s’ouvre comme la première.",
  "table-rules.partners":
    "À quatre en équipes, les partenaires se font face et forment un camp, avec un seul score. S’ils gagnent une manche bloquée, celui qui avait la main la plus faible ouvre. Sans équipes, chaque place est un camp.",
  "table-rules.target": "Qui ouvre la table peut choisir un autre score à atteindre, avec `target`.",
  "table-rules.more": "Pour toutes les règles d’une variante, ajoute `game` à `/domino-table rules`.",
  "table-rules.usually-partners": "À quatre, on joue en équipes, sauf si `partners` est à False.",
  "table-rules.deal":
    "On prend {twoSeats, number} dominos par personne à deux, {moreSeats, number} à trois ou quatre, et {partners, number} en équipes. Le reste forme la pioche.",
  "table-rules.deal.same": "Chaque personne prend {tiles, number} dominos.",
  "table-rules.passes": "Si tu ne peux pas jouer, tu passes.",
  "table-rules.draws":
    "Si tu ne peux pas jouer, tu pioches jusqu’à avoir un domino jouable, et tu passes si la pioche est vide.",
  "table-rules.draws.few-seats":
    "Si tu ne peux pas jouer, tu pioches jusqu’à avoir un domino jouable, et tu passes si la pioche est vide. À quatre, il n’y a pas de pioche.",
  "table-rules.play-scoring":
    "Après chaque pose, si le total des bouts est un multiple de {multipleOf, number}, tu le marques, et tu peux gagner en pleine manche. Un double au bout compte ses deux moitiés.",
  "table-rules.spinner":
    "Le premier double est le pivot : il compte ses deux moitiés jusqu’à ce que ses deux côtés soient couverts. Ses deux autres branches s’ouvrent alors, et chacune compte dès qu’un domino y est posé.",
  "table-rules.score.rivals": "Qui gagne la manche marque les points restés en main dans les autres camps.",
  "table-rules.score.everyone": "Qui gagne la manche marque les points de toutes les mains, son camp compris.",
  "table-rules.score.rounded": "On arrondit au multiple de {roundedTo, number} le plus proche.",
  "table-rules.score.points": "Qui gagne la manche marque {points, plural, one {# point} other {# points}}.",
  "table-rules.bonuses": "Bonus : {bonuses}.",
  "table-rules.finish.double": "**{bonus}** : finir sur un double rapporte {points, number} de plus.",
  "table-rules.finish.capicua":
    "**{bonus}** : finir avec le domino qui va aux deux bouts, quand ils diffèrent, rapporte {points, number} de plus.",
  "table-rules.finish.double-on-both-ends":
    "**{bonus}** : finir sur un double quand les deux bouts ont sa valeur rapporte {points, number} de plus, à la place de tout autre bonus.",
  "table-rules.round-of-passes":
    "**{bonus}** : à quatre, si tu fais passer les trois autres et peux rejouer, tu marques aussitôt {points, number}, et tu peux gagner en pleine manche.",
  "table-rules.block.lightest-side": "Une manche bloquée va au camp qui a le moins de points en main.",
  "table-rules.block.lightest-hand":
    "Une manche bloquée va au camp de la main la plus faible. Si elle est à égalité entre deux camps, personne ne marque.",
  "table-rules.six-love": "Un **six love**, c’est gagner avec 6 quand un autre camp est à 0.",
  "table-rules.wipes": "Dès que chaque camp a marqué, tous les scores reviennent à 0.",
  "table-rules.first-to": "Le match se joue en {target, plural, one {# point} other {# points}}.",
  "table-rules.footer": "Pips pioche et passe pour toi. Si quelqu’un attend, l’ordi joue pour toi après deux minutes.",
  "review-reason.scores":
    "Le meilleur coup marque {better, number} tout de suite, et le tien {played, plural, =0 {n’a rien marqué} other {a marqué #}}.",
  "review-reason.blocks": "Le meilleur coup ne laisse que {numbers} aux bouts, et on savait que {name} n’en avait pas.",
  "review-reason.partner-lacks":
    "Ton coup a laissé un {pips, number} au bout, et on savait que {name}, dans ton camp, n’en avait pas.",
  "review-reason.own-end": "Le meilleur coup laisse un {pips, number} au bout, et il n’en restait que dans ta main.",
  "review-reason.kept-double":
    "Ton coup a gardé le `{tile}`, et il ne restait {others, plural, =0 {aucun autre domino} one {que # autre domino} other {que # autres dominos}} de cette valeur à poser.",
  "review-reason.fits":
    "Le meilleur coup te laisse {better, plural, one {# domino qui va} other {# dominos qui vont}} sur les bouts, et le tien {played, plural, =0 {aucun} other {#}}.",
  "review-reason.rival-lacks":
    "Le meilleur coup laisse un {pips, number} au bout, et on savait que {name} n’en avait pas.",
  "review-reason.sheds": "Le meilleur coup te débarrasse de {pips, number} points de plus que le tien.",
  "review-reason.last-of-number":
    "Ton coup a utilisé ton dernier {pips, number}, et le meilleur garde toutes les valeurs de ta main.",
};
