import { enDominoes } from "./en-dominoes.ts";

export const en = {
  ...enDominoes,
  "command.dice": "Play Solitaire Dice for play money",
  "command.dice.start": "Start a game, or show the one that you have running",
  "command.dice.bet": "Bet, and roll three dice",
  "command.dice.bet.amount": "Such as 10, 1.5k, half, 25% or all. 0 quits",
  "command.dice.bet.lucky": "Your own phrase, mixed into this roll and the later ones",
  "command.dice.quit": "End your game and keep your pot",
  "command.dice.rules": "The rules, the exact odds and this server's settings",
  "command.dice.stats": "A player's record, luck and pot over time",
  "command.dice.stats.player": "Whose record (yours if left out)",
  "command.dice.top": "This server's largest pots, and your place",
  "command.dice.verify": "Work out the seal and the rolls from a game's secret",
  "command.dice.verify.secret": "The 64 digits shown when the game ended",
  "command.dice.verify.roll": "Which roll (1 if left out)",
  "command.dice.verify.lucky": "The lucky phrase at that roll, if there was one",
  "command.dice.forget": "Delete your pot, stats and name from this server",
  "command.pots": "Moderate this server's pots",
  "command.pots.player": "Whose pot",
  "command.pots.reason": "Why; only moderators see it, in the log",
  "command.pots.reset": "Put one pot back to the starting pot",
  "command.pots.reset-all": "Start a new season: put every pot back to the starting pot",
  "command.pots.set": "Set one pot",
  "command.pots.set.amount": "The new pot, such as 0, 50 or 1.5k. +100 adds to the pot, and -100 takes from it",
  "command.pots.undo": "Take back a reset, a set or a reset-all",
  "command.pots.undo.entry": "Its number in the log (the latest that can be undone if left out)",
  "command.pots.log": "Who changed what, when and why",
  "command.pots.settings": "Show or change this server's settings",
  "command.pots.settings.starting-pot": "What a new player, a refill or a reset gives, such as 50 or 1k",
  "command.pots.settings.max-bet": "The most that one bet may be; 0 for no limit",
  "command.pots.settings.refill": "How soon a player at $0 gets a new pot",

  quoted: "“{text}”",
  moment: "{relative}, on {date}",
  "button.start": "Start",
  "button.show-game": "Show my game",

  "refusal.servers-only": "This works in servers only. Try it in a server's channel.",
  "refusal.unknown-command": "Pips does not know that command. Type `/` to see the ones that it has.",
  "refusal.unknown-button": "Pips does not know that button. Press **Start** to play dice.",
  "refusal.shutting-down": "Pips is shutting down, so this was not played. Try again in a minute.",
  "refusal.too-many-waiting": "You have {most, number} commands waiting, so this one was not played. Let them finish.",
  "refusal.too-busy": "Pips is too busy, so this was not played. Try again.",
  "refusal.not-your-question": "Only the member who asked can answer this.",
  "refusal.question-expired":
    "That question has expired or was already answered, so this press did nothing. Run the command again if you still want it.",
  "refusal.not-a-moderator":
    "This is for moderators: it needs Moderate Members. Ask one, or ask an admin to grant you `/pots` under Server Settings → Integrations.",
  "refusal.not-a-moderator-at-table":
    "This is for moderators: it needs Moderate Members. To give up only your own seat, use `/domino-table leave`.",
  "refusal.not-a-manager":
    "This changes the whole server, so it needs Manage Server as well. Ask someone who has that.",
  "refusal.grants-unknown": "Discord did not say whether you may moderate pots, so nothing changed. Try again shortly.",
  "refusal.not-an-amount":
    "{typed} is not an amount. Try `10`, `1,000` or `1.5k`; a bet can also be `half`, `25%` or `all`.",
  "refusal.not-whole": "{typed} has cents, and Pips takes whole dollars only. Round it and try again.",
  "refusal.ambiguous-amount": "{typed} is ambiguous: it could mean {one} or {other}. Type it with digits only.",
  "refusal.not-a-sum": "{typed} is a share of a pot. Give a sum here, such as `50` or `1.5k`.",
  "refusal.sum-out-of-range": "That amount is out of range. Give one from {least} to {most}.",
  "refusal.change-out-of-range":
    "That pot holds {pot}, and the change would take it outside $0 to {cap}. Give a smaller change, or the new pot with no sign.",
  "refusal.over-pot":
    "You cannot bet less than $0 or more than {most}, which is your whole pot. Pick an amount in that range, or `all`.",
  "refusal.over-max-bet":
    "You cannot bet less than $0 or more than {most}, which is this server's max bet. Pick an amount in that range, or `all`.",
  "refusal.empty-bet": "{typed} bets nothing. Bet at least $1, or end the game with `/dice quit`.",
  "refusal.no-game": "You have no game running. Press **Start**, or use `/dice start`.",
  "refusal.game-ended-by-moderator":
    "You have no game running: a moderator changed your pot, which ended the last one. Press **Start**, or use `/dice start`.",
  "refusal.not-your-game": "That is someone else's game. Press **Start** to play your own.",
  "refusal.refill-wait": "You have no money left, and this server gives one new pot a day. Start again {when}.",
  "refusal.refill-wait.secret": "A moderator ended your last game. Its secret was {secret}",
  "refusal.secret-length":
    "A secret is 64 characters of 0 to 9 and a to f, and that has {length, number}. Copy **Secret** from a game that has ended.",
  "refusal.secret-letters":
    "A secret is 64 characters of 0 to 9 and a to f, and that has others. Copy **Secret** from a game that has ended.",
  "refusal.no-own-record": "You have no record here yet. Press **Start** to play.",
  "refusal.no-record": "{player} has no record here yet. `/dice top` lists who has a pot.",
  "refusal.bot-has-no-pot": "Bots have no pot. Pick a member of this server.",
  "refusal.nothing-to-undo": "There is nothing to undo. `/pots log` has the numbers that `entry` takes.",
  "refusal.no-undo.missing": "Entry #{entry} is not in the log. `/pots log` has the numbers that `entry` takes.",
  "refusal.no-undo.kind":
    "Entry #{entry} is not a reset, a set or a reset-all, so it cannot be undone. `/pots log` has the numbers that `entry` takes.",
  "refusal.no-undo.undone": "Entry #{entry} is already undone. `/pots log` has the numbers that `entry` takes.",
  "refusal.no-undo.earlier-season":
    "Entry #{entry} is from before the latest reset-all, so it cannot be undone. `/pots log` has the numbers that `entry` takes.",
  "refusal.no-undo.forgotten":
    "Entry #{entry} is about a former player, whose pot nothing brings back. `/pots log` has the numbers that `entry` takes.",
  "refusal.no-undo.damaged":
    "Entry #{entry} mended a damaged record, so there is no earlier pot to give back. `/pots log` has the numbers that `entry` takes.",
  "refusal.undo-blocked":
    "Entry #{later} changed the same pot after entry #{entry}, and changes to a pot are undone newest first. Undo #{later} first, or use `/pots set`.",
  "refusal.season-ended-meanwhile":
    "A season has ended since you were asked, so this press did nothing. Run `/pots reset-all` again if you want another.",
  "refusal.starting-pot-changed-meanwhile":
    "The starting pot has changed since you were asked, so this press did nothing. Run `/pots reset-all` again.",
  "refusal.not-a-tile": "{typed} is not a tile. Write tiles like `3-5, 0-6, 4-4`.",
  "refusal.not-in-set": "{typed} is not in the set. Each half has 0 to 6 pips, as in `3-5`.",
  "refusal.tile-count": "Give from 1 to {most, number} tiles, like `3-5, 0-6, 4-4`.",
  "refusal.table.partners-need-four": "Partners needs four seats. Set `seats` to 4, or leave `partners` out.",
  "refusal.table.no-seat-for-caller":
    "That leaves no seat for you. Ask for more `seats` (up to 4), or fewer `computers`.",
  "refusal.table.seated-elsewhere":
    "You already sit at a table in this server. See it with `/domino-table show`, or get up with `/domino-table leave`.",
  "refusal.table.already-here":
    "You already have a seat at this table. `/domino-table show` shows it, and your hand once it is dealt.",
  "refusal.table.full": "That table is full, and play has begun. Open one with `/domino-table open`.",
  "refusal.table.not-opener":
    "Only the table's opener, or whoever asked for the rematch, can start it with computers. Wait for them, or for more players.",
  "refusal.table.seat-only-kept": "Your seat is kept, and the table is waiting for you. Press **Join** to take it.",
  "refusal.table.not-in-rematch":
    "You have no seat in that match, or it has gone to someone else. If its rematch is still waiting, press **Join** there. `/domino-table open` opens a table of your own.",
  "refusal.table.not-seated": "You have no seat at that table. Open one with `/domino-table open`.",
  "refusal.table.in-play": "The rematch has already begun. `/domino-table show` shows it.",
  "refusal.table.joined-meanwhile":
    "Someone has just joined, so the table stays open. `/domino-table leave` gives up your seat.",
  "refusal.table.earlier-match":
    "That button is from an earlier match, so it closed nothing. The rematch has its own, further down.",
  "refusal.table.no-table": "You are not at a table in this server. Open one with `/domino-table open`.",
  "refusal.table.closed": "That table has closed. Open one with `/domino-table open`.",

  "fault.slow": "Pips is running slowly, so this was not played and nothing changed. Try again.",
  "fault.storage":
    "Pips had trouble with its storage, so nothing changed. Try again, and tell whoever hosts Pips if it goes on.",
  "fault.storage.outcome-unknown":
    "Pips had trouble with its storage, and does not know the outcome: it may have gone through. Check before you repeat it; `/dice start` shows your pot and last rolls.",
  "fault.bug":
    "Pips hit a bug, which it has logged, so nothing changed. Try again, and tell whoever hosts Pips if it goes on.",
  "fault.bug.outcome-unknown":
    "Pips hit a bug, which it has logged, and does not know the outcome: it may have gone through. Check before you repeat it; `/dice start` shows your pot and last rolls.",
  "fault.damaged-log": "The log is damaged. The next change by a moderator begins a new one.",
  "fault.damaged-server":
    "This server's record is damaged, so nothing changed. Any `/pots reset` mends it, and no other pot is touched.",
  "fault.damaged-pot": "That pot's record is damaged, so nothing changed. A moderator can mend it with `/pots reset`.",
  "answered-separately": "Answered separately.",
} as const;
