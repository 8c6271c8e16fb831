import type { Failure } from "./api";
import type { Trouble } from "./line";
import { defineWords } from "../language/words";

export const troubleWords = defineWords<Record<Trouble | Failure, [title: string, advice: string]>>(
  {
    en: {
      lost: ["Reconnecting…", "Your seat is safe."],
      unreachable: ["No answer", "Check the Wi-Fi, and that Lookalive is still running."],
      "no-upgrade": [
        "The game cannot get through",
        "Tell whoever runs it: a proxy is not passing WebSocket upgrades. It must pass the Upgrade, Connection and Host headers.",
      ],
      foreign: [
        "The game does not know this address",
        "Tell whoever runs it: a proxy must pass the Host header on, or Lookalive needs --public-url.",
      ],
      password: ["That is not the password", "Ask whoever runs Lookalive."],
      displaced: ["You are playing in another tab", "Only one can play at a time."],
      removed: ["You are out of this room", "The host took you off the list."],
      locked: ["This room is locked", "Ask the host to open it."],
      "no-room": ["There is no such room", "Check the five letters. Old rooms are tidied away."],
      crowded: ["This room is packed", "Too many are watching. Try again in a while."],
      "ticket-expired": ["This link is used up", "Ask for a new one on the other device."],
      damaged: ["This room is broken", "Sorry! Its saved game cannot be read. Open a new room."],
      outdated: ["There is a newer Lookalive", "Load the page again to get it."],
      "bad-message": ["Something got muddled", "Load the page again. Your seat is safe."],
      "too-fast": ["Whoa, too fast!", "Back in a moment."],
      "too-many": ["It is very busy here", "Too many tries from this network. Wait a little."],
      restarting: ["Back in a moment", "Lookalive is restarting. Your game is saved."],
      storage: [
        "The game cannot be saved just now",
        "Play waits until it can. A grown-up should check the server’s disk.",
      ],
      "no-socket": [
        "The game cannot get through",
        "iCloud Private Relay can block it. In Safari’s page menu choose Show IP Address, or try another browser. If other devices fail too, a proxy is not passing WebSocket upgrades.",
      ],
    },
    fr: {
      lost: ["Reconnexion…", "Ta place est gardée."],
      unreachable: ["Pas de réponse", "Vérifie le Wi-Fi, et que Lookalive tourne encore."],
      "no-upgrade": [
        "Le jeu ne passe pas",
        "Préviens la personne qui l’héberge\u00a0: un proxy bloque les WebSockets. Il doit transmettre les en-têtes Upgrade, Connection et Host.",
      ],
      foreign: [
        "Le jeu ne connaît pas cette adresse",
        "Préviens la personne qui l’héberge\u00a0: le proxy doit transmettre l’en-tête Host, ou Lookalive a besoin de --public-url.",
      ],
      password: ["Ce n’est pas le mot de passe", "Demande à la personne qui héberge Lookalive."],
      displaced: ["Tu joues dans un autre onglet", "Un seul peut jouer à la fois."],
      removed: ["Tu n’es plus dans ce salon", "L’hôte t’a retiré de la liste."],
      locked: ["Ce salon est fermé à clé", "Demande à l’hôte de l’ouvrir."],
      "no-room": [
        "Ce salon n’existe pas",
        "Vérifie les cinq lettres. Les vieux salons sont rangés.",
      ],
      crowded: ["Ce salon est bondé", "Trop de monde regarde. Réessaie plus tard."],
      "ticket-expired": ["Ce lien ne marche plus", "Demandes-en un autre sur l’autre appareil."],
      damaged: [
        "Ce salon est cassé",
        "Désolé\u00a0! Sa partie est illisible. Ouvre un nouveau salon.",
      ],
      outdated: ["Lookalive a été mis à jour", "Recharge la page."],
      "bad-message": ["Quelque chose s’est emmêlé", "Recharge la page. Ta place est gardée."],
      "too-fast": ["Oh là, trop vite\u00a0!", "On revient tout de suite."],
      "too-many": ["Il y a trop de monde", "Trop de demandes depuis ce réseau. Attends un peu."],
      restarting: ["On revient tout de suite", "Lookalive redémarre. Ta partie est gardée."],
      storage: [
        "Impossible d’enregistrer la partie",
        "Le jeu attend. Un adulte doit vérifier le disque du serveur.",
      ],
      "no-socket": [
        "Le jeu ne passe pas",
        "Le relais privé iCloud peut le bloquer. Dans le menu de la page de Safari, choisis Afficher l’adresse IP, ou essaie un autre navigateur. Si d’autres appareils échouent aussi, un proxy bloque les WebSockets.",
      ],
    },
    de: {
      lost: ["Verbinde neu…", "Dein Platz bleibt frei."],
      unreachable: ["Keine Antwort", "Prüfe das WLAN und ob Lookalive noch läuft."],
      "no-upgrade": [
        "Das Spiel kommt nicht durch",
        "Sag es der Person, die es betreibt: Ein Proxy lässt keine WebSockets durch. Er muss die Header Upgrade, Connection und Host weitergeben.",
      ],
      foreign: [
        "Das Spiel kennt diese Adresse nicht",
        "Sag es der Person, die es betreibt: Ein Proxy muss den Header Host weitergeben, oder Lookalive braucht --public-url.",
      ],
      password: ["Das ist nicht das Passwort", "Frag die Person, die Lookalive betreibt."],
      displaced: ["Du spielst in einem anderen Tab", "Es kann immer nur einer spielen."],
      removed: ["Du bist nicht mehr im Raum", "Die Spielleitung hat dich von der Liste genommen."],
      locked: ["Dieser Raum ist abgeschlossen", "Bitte die Spielleitung, ihn zu öffnen."],
      "no-room": [
        "Diesen Raum gibt es nicht",
        "Prüfe die fünf Buchstaben. Alte Räume werden aufgeräumt.",
      ],
      crowded: ["Dieser Raum ist voll", "Zu viele schauen zu. Versuch es später."],
      "ticket-expired": [
        "Dieser Link gilt nicht mehr",
        "Hol dir auf dem anderen Gerät einen neuen.",
      ],
      damaged: [
        "Dieser Raum ist kaputt",
        "Der Spielstand ist leider nicht lesbar. Öffne einen neuen Raum.",
      ],
      outdated: ["Es gibt ein neueres Lookalive", "Lade die Seite neu."],
      "bad-message": ["Da ging etwas durcheinander", "Lade die Seite neu. Dein Platz bleibt frei."],
      "too-fast": ["Hui, zu schnell!", "Gleich geht es weiter."],
      "too-many": ["Hier ist gerade viel los", "Zu viele Anfragen aus diesem Netz. Warte kurz."],
      restarting: ["Gleich wieder da", "Lookalive startet neu. Dein Spiel ist gespeichert."],
      storage: [
        "Speichern geht gerade nicht",
        "Das Spiel wartet. Ein Erwachsener sollte den Speicher des Servers prüfen.",
      ],
      "no-socket": [
        "Das Spiel kommt nicht durch",
        "iCloud Privat-Relay kann es blockieren. Wähle im Seitenmenü von Safari „IP-Adresse anzeigen“ oder nimm einen anderen Browser. Klappt es auch auf anderen Geräten nicht, lässt ein Proxy keine WebSockets durch.",
      ],
    },
    es: {
      lost: ["Reconectando…", "Tu sitio está guardado."],
      unreachable: ["No hay respuesta", "Comprueba el wifi y que Lookalive sigue en marcha."],
      "no-upgrade": [
        "El juego no consigue pasar",
        "Avisa a quien lo aloja: un proxy bloquea los WebSockets. Debe reenviar las cabeceras Upgrade, Connection y Host.",
      ],
      foreign: [
        "El juego no conoce esta dirección",
        "Avisa a quien lo aloja: el proxy debe reenviar la cabecera Host, o Lookalive necesita --public-url.",
      ],
      password: ["Esa no es la contraseña", "Pregunta a quien gestiona Lookalive."],
      displaced: ["Estás jugando en otra pestaña", "Solo puede jugar una a la vez."],
      removed: ["Ya no estás en esta sala", "El anfitrión te ha quitado de la lista."],
      locked: ["Esta sala está cerrada", "Pide al anfitrión que la abra."],
      "no-room": ["Esa sala no existe", "Revisa las cinco letras. Las salas viejas se borran."],
      crowded: ["La sala está llena", "Hay demasiada gente mirando. Prueba más tarde."],
      "ticket-expired": ["Este enlace ya no vale", "Pide otro en el otro dispositivo."],
      damaged: [
        "Esta sala está rota",
        "¡Lo sentimos! No se puede leer la partida. Abre otra sala.",
      ],
      outdated: ["Hay un Lookalive más nuevo", "Vuelve a cargar la página."],
      "bad-message": ["Algo se ha liado", "Vuelve a cargar la página. Tu sitio está guardado."],
      "too-fast": ["¡Uy, demasiado rápido!", "Enseguida volvemos."],
      "too-many": ["Hay mucho jaleo", "Demasiados intentos desde esta red. Espera un poco."],
      restarting: [
        "Enseguida volvemos",
        "Lookalive se está reiniciando. Tu partida está guardada.",
      ],
      storage: [
        "Ahora no se puede guardar",
        "El juego espera. Un adulto debe revisar el disco del servidor.",
      ],
      "no-socket": [
        "El juego no consigue pasar",
        "El relay privado de iCloud puede bloquearlo. En el menú de página de Safari elige Mostrar dirección IP, o prueba otro navegador. Si otros dispositivos también fallan, un proxy bloquea los WebSockets.",
      ],
    },
    ja: {
      lost: ["つなぎなおしています…", "せきは そのままだよ。"],
      unreachable: ["へんじが ないよ", "Wi-Fiと、Lookaliveが うごいているかを たしかめてね。"],
      "no-upgrade": [
        "ゲームに つながらないよ",
        "管理者の方へ：プロキシがWebSocketを通していません。Upgrade、Connection、Hostヘッダーを転送してください。",
      ],
      foreign: [
        "この アドレスでは あそべないよ",
        "管理者の方へ：プロキシでHostヘッダーを転送するか、Lookaliveに --public-url を指定してください。",
      ],
      password: ["パスワードが ちがうよ", "おとなに きいてね。"],
      displaced: ["べつの タブで あそんでいるよ", "あそべるのは ひとつだけ。"],
      removed: ["へやから でました", "ホストが リストから はずしました。"],
      locked: ["かぎが かかっているよ", "ホストに あけてもらってね。"],
      "no-room": ["その へやは ないよ", "5つの もじを たしかめてね。ふるい へやは きえるよ。"],
      crowded: ["へやが いっぱいだよ", "みている ひとが おおすぎるよ。あとで ためしてね。"],
      "ticket-expired": ["この リンクは もう つかえないよ", "もとの たんまつで つくりなおしてね。"],
      damaged: ["へやが こわれちゃった", "ごめんね。あたらしい へやを つくってね。"],
      outdated: ["あたらしい Lookaliveが あるよ", "ページを よみこみなおしてね。"],
      "bad-message": ["うまく いかなかったよ", "よみこみなおしてね。せきは そのままだよ。"],
      "too-fast": ["はやすぎるよ！", "ちょっと まってね。"],
      "too-many": [
        "こんでいるよ",
        "この ネットワークからの アクセスが おおいよ。すこし まってね。",
      ],
      restarting: ["すぐ もどるよ", "さいきどうちゅう。ゲームは のこっているよ。"],
      storage: [
        "いま ほぞんできないよ",
        "なおるまで まってね。おとなの ひとは サーバーの ディスクを たしかめてください。",
      ],
      "no-socket": [
        "ゲームに つながらないよ",
        "おとなの方へ：iCloudプライベートリレーが原因のことがあります。Safariのページメニューで「IPアドレスを表示」を選ぶか、別のブラウザをお試しください。他の端末でもつながらない場合は、プロキシがWebSocketを通していません。",
      ],
    },
  },
);
