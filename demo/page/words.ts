// The page's own words, which on Discord would be its app's. What the bot says is in src/languages.
import type { Described } from "./protocol.ts";

/** The table's columns. For any other language of the bot's, the page's own words stay in English. */
const COLUMNS = ["en", "es", "pt", "fr"];

export const WORDS = {
  title: ["{place} · Pips demo", "{place} · Demo de Pips", "{place} · Demonstração do Pips", "{place} · Démo de Pips"],
  topic: ["Dice and dominoes", "Dados y dominó", "Dados e dominó", "Dés et dominos"],
  language: ["Language", "Idioma", "Idioma", "Langue"],
  light: ["Switch to the light theme", "Usar el tema claro", "Usar o tema claro", "Passer au thème clair"],
  dark: ["Switch to the dark theme", "Usar el tema oscuro", "Usar o tema escuro", "Passer au thème sombre"],
  server: ["Server", "Servidor", "Servidor", "Serveur"],
  places: [
    "Channels and direct messages",
    "Canales y mensajes directos",
    "Canais e mensagens diretas",
    "Salons et messages privés",
  ],
  direct: ["Direct messages", "Mensajes directos", "Mensagens diretas", "Messages privés"],
  pinged: ["You were mentioned", "Te mencionaron", "Mencionaram você", "Nouvelle mention"],
  playingAs: ["Playing as", "Juegas como", "Jogando como", "Jouer en tant que"],
  player: ["player", "jugador", "jogador", "joueur"],
  moderator: ["moderator", "moderador", "moderador", "modérateur"],
  welcome: [
    "Welcome to {place}!",
    "¡Te damos la bienvenida a {place}!",
    "Boas-vindas a {place}!",
    "Bienvenue dans {place} !",
  ],
  firstSteps: [
    "Begin with [play]: the rest is buttons, and there is a lesson if dominoes are new to you. Type / to see every command. Switch person under “Playing as” to be a rival or the moderator.",
    "Empieza con [play]: lo demás son botones, y hay una lección si nunca has jugado al dominó. Escribe / para ver todos los comandos. Cambia de persona en «Juegas como» para ser un rival o moderar.",
    "Comece com [play]: o resto é com botões, e há uma lição se você nunca jogou dominó. Digite / para ver todos os comandos. Troque de pessoa em “Jogando como” para ser um rival ou moderar.",
    "Commence par [play] : le reste se fait avec des boutons, et une leçon t’attend si tu débutes aux dominos. Tape / pour voir toutes les commandes. Change de personne sous « Jouer en tant que » pour être un adversaire ou modérer.",
  ],
  directWelcome: ["You and {name}", "Tú y {name}", "Você e {name}", "Toi et {name}"],
  directSteps: [
    "This is a direct message. You have added Pips to your account, so begin with [play]. Then switch to {name} under “Playing as” to join in.",
    "Esto es un mensaje directo. Agregaste Pips a tu cuenta, así que empieza con [play]. Luego cambia a {name} en «Juegas como» para unirte.",
    "Esta é uma mensagem direta. Você adicionou o Pips à sua conta, então comece com [play]. Depois troque para {name} em “Jogando como” para entrar.",
    "Ceci est un message privé. Tu as ajouté Pips à ton compte, alors commence par [play]. Choisis ensuite {name} sous « Jouer en tant que » pour rejoindre le match.",
  ],
  guestSteps: [
    "Only {name} has added Pips, so the commands here are theirs. You can press any button, and that is all a match needs. To start one, switch to {name} under “Playing as”.",
    "Solo {name} agregó Pips, así que aquí los comandos son suyos. Puedes pulsar cualquier botón, y con eso basta para jugar. Para empezar una partida, cambia a {name} en «Juegas como».",
    "Só {name} adicionou o Pips, então só essa pessoa tem comandos aqui. Você pode apertar qualquer botão, e isso basta para jogar. Para começar uma partida, troque para {name} em “Jogando como”.",
    "Ici, les commandes sont à {name}, qui a ajouté Pips à son compte. Tu peux appuyer sur tous les boutons, et cela suffit pour jouer. Pour lancer un match, choisis {name} sous « Jouer en tant que ».",
  ],
  standIn: [
    "This is a stand-in, not Discord. The bot is the real one, and nothing leaves your computer.",
    "Esto es una imitación, no Discord. El bot es el de verdad, y nada sale de tu equipo.",
    "Isto é uma imitação, não o Discord. O bot é o de verdade, e nada sai do seu computador.",
    "Ceci est une imitation, pas Discord. Le bot est le vrai, et rien ne quitte ton ordinateur.",
  ],
  stopped: [
    "The demo has stopped. Start it again on the same port, and this page will carry on by itself.",
    "La demo se detuvo. Iníciala otra vez en el mismo puerto y esta página seguirá sola.",
    "A demonstração parou. Inicie de novo na mesma porta, e esta página continua sozinha.",
    "La démo s’est arrêtée. Relance-la sur le même port, et cette page reprendra toute seule.",
  ],
  notRunning: [
    "The demo is not running. Start it again, then send this once more.",
    "La demo no está en marcha. Iníciala y vuelve a enviar esto.",
    "A demonstração não está rodando. Inicie-a e envie isto de novo.",
    "La démo ne tourne pas. Relance-la, puis renvoie ceci.",
  ],

  messages: ["Messages in {place}", "Mensajes de {place}", "Mensagens em {place}", "Messages de {place}"],
  used: ["used", "usó", "usou", "a utilisé"],
  someone: ["Someone", "Alguien", "Alguém", "Quelqu’un"],
  unknownUser: ["unknown-user", "usuario-desconocido", "usuário-desconhecido", "utilisateur-inconnu"],
  app: ["APP", "APP", "APP", "APPLI"],
  edited: ["(edited)", "(editado)", "(editado)", "(modifié)"],
  onlyYou: ["Only you can see this", "Solo tú puedes verlo", "Só você pode ver isto", "Visible par toi uniquement"],
  dismiss: ["Dismiss message", "Descartar mensaje", "Ignorar mensagem", "Rejeter"],
  thinking: ["{name} is thinking…", "{name} está pensando…", "{name} está pensando…", "{name} réfléchit…"],
  sending: ["Sending command…", "Enviando comando…", "Enviando comando…", "Envoi de la commande…"],
  download: ["Download {name}", "Descargar {name}", "Baixar {name}", "Télécharger {name}"],
  spoiler: ["Show spoiler", "Mostrar spoiler", "Mostrar spoiler", "Afficher le spoiler"],
  select: ["Make a selection", "Haz una selección", "Faça uma seleção", "Fais un choix"],
  failed: ["This interaction failed", "Esta interacción falló", "Esta interação falhou", "Échec de l’interaction"],
  noAnswer: [
    "The application did not respond",
    "La aplicación no respondió",
    "O aplicativo não respondeu",
    "L’application n’a pas répondu",
  ],

  submit: ["Submit", "Enviar", "Enviar", "Envoyer"],
  cancel: ["Cancel", "Cancelar", "Cancelar", "Annuler"],
  formFailed: [
    "Something went wrong. Try again.",
    "Algo salió mal. Inténtalo de nuevo.",
    "Algo deu errado. Tente de novo.",
    "Une erreur s’est produite. Réessaie.",
  ],

  box: ["Message {place}", "Enviar mensaje a {place}", "Enviar mensagem para {place}", "Écrire à {place}"],
  playAs: [
    "Type / to play as {name}",
    "Escribe / y juega, {name}",
    "Digite / e jogue, {name}",
    "Tape / pour jouer, {name}",
  ],
  playByButtons: [
    "Play by buttons, {name}",
    "Usa los botones, {name}",
    "Use os botões, {name}",
    "Utilise les boutons, {name}",
  ],
  send: ["Send", "Enviar", "Enviar", "Envoyer"],
  showCommands: ["Show commands", "Mostrar comandos", "Mostrar comandos", "Afficher les commandes"],
  suggestions: ["Suggestions", "Sugerencias", "Sugestões", "Suggestions"],
  keys: [
    "[↑] [↓] choose · [Tab] fill in · [Enter] pick or send · [Esc] close",
    "[↑] [↓] moverse · [Tab] completar · [Intro] elegir o enviar · [Esc] cerrar",
    "[↑] [↓] navegar · [Tab] completar · [Enter] escolher ou enviar · [Esc] fechar",
    "[↑] [↓] parcourir · [Tab] compléter · [Entrée] choisir ou envoyer · [Échap] fermer",
  ],
  commands: ["Commands", "Comandos", "Comandos", "Commandes"],
  required: ["required", "obligatorio", "obrigatório", "obligatoire"],
  optional: ["optional", "opcional", "opcional", "facultatif"],
  moreOptions: ["+{count} optional", "+{count} más", "mais {count}", "+{count} en option"],
  true: ["True", "Verdadero", "Verdadeiro", "Vrai"],
  false: ["False", "Falso", "Falso", "Faux"],

  notWhole: [
    "“{name}” takes a whole number from {min} up to {max}, not “{text}”.",
    "«{name}» admite un número entero de {min} a {max}, no «{text}».",
    "“{name}” aceita um número inteiro de {min} a {max}, não “{text}”.",
    "« {name} » attend un nombre entier de {min} à {max}, pas « {text} ».",
  ],
  notChoice: [
    "“{name}” takes {choices}, not “{text}”.",
    "«{name}» admite {choices}, no «{text}».",
    "“{name}” aceita {choices}, não “{text}”.",
    "« {name} » attend {choices}, pas « {text} ».",
  ],
  tooShort: [
    "“{name}” takes at least {min} characters, and this has {length}.",
    "«{name}» necesita al menos {min} caracteres, y esto tiene {length}.",
    "“{name}” precisa de pelo menos {min} caracteres, e isto tem {length}.",
    "« {name} » attend au moins {min} caractères, et il y en a {length}.",
  ],
  tooLong: [
    "“{name}” takes at most {max} characters, and this has {length}.",
    "«{name}» admite hasta {max} caracteres, y esto tiene {length}.",
    "“{name}” aceita até {max} caracteres, e isto tem {length}.",
    "« {name} » accepte au plus {max} caractères, et il y en a {length}.",
  ],
  notRegistered: [
    "The bot has not registered its commands yet. Try again in a moment.",
    "El bot aún no tiene sus comandos registrados. Prueba en un momento.",
    "O bot ainda não registrou os comandos. Tente de novo daqui a pouco.",
    "Le bot n’a pas encore enregistré ses commandes. Réessaie dans un instant.",
  ],
  onlyCommands: [
    "The bot reads only slash commands. Type / to see them.",
    "El bot solo lee comandos. Escribe / para verlos.",
    "O bot só lê comandos. Digite / para vê-los.",
    "Le bot ne lit que les commandes. Tape / pour les voir.",
  ],
  noCommand: [
    "There is no command {name}. Type / to see them all.",
    "No existe el comando {name}. Escribe / para verlos todos.",
    "O comando {name} não existe. Digite / para ver todos.",
    "La commande {name} n’existe pas. Tape / pour les voir toutes.",
  ],
  nearCommand: [
    "There is no command {name}. Did you mean {choices}?",
    "No existe el comando {name}. ¿Querías decir {choices}?",
    "O comando {name} não existe. Você quis dizer {choices}?",
    "La commande {name} n’existe pas. Voulais-tu dire {choices} ?",
  ],
  follow: [
    "Follow {name} with {choices}.",
    "Después de {name}, escribe {choices}.",
    "Depois de {name}, digite {choices}.",
    "Après {name}, tape {choices}.",
  ],
  forModerators: [
    "{name} is for moderators. Switch to {moderator} under “Playing as”, then send it again.",
    "{name} es para moderadores. Cambia a {moderator} en «Juegas como» y vuelve a enviarlo.",
    "{name} é para moderadores. Troque para {moderator} em “Jogando como” e envie de novo.",
    "{name} est réservé à la modération. Choisis {moderator} sous « Jouer en tant que », puis renvoie la commande.",
  ],
  stray: [
    "/{path} has no option that takes “{text}”.",
    "Ninguna opción de /{path} admite «{text}».",
    "Nenhuma opção de /{path} aceita “{text}”.",
    "Aucune option de /{path} n’accepte « {text} ».",
  ],
  nameOption: [
    "Name the one that you mean: {choices}",
    "Indica cuál quieres: {choices}",
    "Diga qual você quer: {choices}",
    "Précise laquelle : {choices}",
  ],
  missing: [
    "/{path} needs “{name}”: {description}",
    "/{path} necesita «{name}»: {description}",
    "/{path} precisa de “{name}”: {description}",
    "/{path} a besoin de « {name} » : {description}",
  ],
} satisfies Record<string, [en: string, es: string, pt: string, fr: string]>;

export type Word = keyof typeof WORDS;

/** The language of whoever is playing in this tab. */
export let locale = "en-US";

export function setLocale(picked: string): void {
  locale = picked;
}

export function word(key: Word, values: Record<string, string | number> = {}): string {
  const text = WORDS[key][COLUMNS.indexOf(locale.replace(/-.*/, ""))] ?? WORDS[key][0];
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** A command's or an option's description, in English where the bot registered no translation. */
export function describe({ description, translations }: Described): string {
  return translations?.[locale] ?? description;
}
