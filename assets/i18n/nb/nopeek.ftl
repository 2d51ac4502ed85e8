## The site

language-switch = Språk
site-tagline = Spill { $games } på alle mobiler. Ingen konto, og ingen titter.
list-and = { $first } og { $last }
go-home = Til forsiden
skip-to-content = Hopp til innholdet
site-places = Nettstedet
play-title = Spill
learn-title = Lær
learn-guide = Reglene, med et eksempel
learn-more = Mer å lære
learn-together = Rom, grupper, arrangementer og dagens oppgaver
guide-course = Lær det heller på et brett
guide-many-title = En familie, en klasse eller en klubb
guide-dailies = Hvert spill har en dagens oppgave på forsiden, lik for alle. En duell er en lenke til en kode eller til oppgaver du har spilt, som venner kan prøve.
guide-groups = tabellen summerer medlemmenes daglige oppgaver og arrangementer, for uken, måneden og all tid.
guide-events = de samme rundene for alle, samtidig eller som lekser, eller sveitser, alle mot alle eller liga.
share-sms = SMS
share-mail = E-post
how-to-play = Slik spiller du
how-to-play-game = Slik spiller du { $game }
qr-label = QR-kode for lenken
unnamed-player = Spiller
credits-title = Takk til
credits-text = nopeek er fri programvare, under MIT- eller Apache 2.0-lisensen. Den inneholder verkene nedenfor, hvert på sine egne vilkår. Oversettelsene er laget av en språkmodell.

## Errors

error-title = Det gikk ikke
error-no-page = Denne siden finnes ikke.
error-no-table = Det finnes ikke noe bord med den koden. Det kan ha blitt stengt. Sjekk den, eller be om lenken på nytt.
error-no-game = Det finnes ikke noe ferdig spill på denne lenken.
error-not-offered = Dette nettstedet tilbyr ikke det spillet.
error-cross-site = Skjemaet kom fra et annet nettsted, så ingenting ble gjort.
error-too-large = Det er for mye å sende. Grensen er { $kilobytes } kB.
error-too-slow = Forespørselen kom ikke helt fram i tide. Prøv igjen.
error-over-limit = { $cause } Prøv igjen om { $seconds } s.
limit-requests = For mange forespørsler.
limit-new-tables = For mange nye bord.
limit-wrong-codes = For mange feil koder.
limit-passwords = For mange passordforsøk.
limit-guesses = Dette passordet er forsøkt for mange ganger.
limit-engine-work = For mange forespørsler om råd og gjennomganger.
limit-test-alerts = For mange testvarsler.
error-busy = Motoren er opptatt med andre spillere. Prøv igjen om litt.
error-full = Nettstedet er fullt akkurat nå. Prøv igjen om noen minutter.
error-not-saved = Serveren kunne ikke lagre dette, så ingenting er endret. Disken kan være full. Prøv igjen om litt.
error-gone = Spilleren eller bordet ble slettet for et øyeblikk siden, så ingenting er endret.
error-unreadable = Serveren kan ikke lese det den har lagret for denne siden. Andre bord er ikke berørt.
error-internal = Noe gikk galt på serveren, og ingenting er endret.
bad-name-empty = Skriv et navn.
bad-name-long = Et navn kan ha høyst { $most } tegn.
bad-rule-number = { $rule }: velg et tall fra { $least } til { $most }, ikke «{ $typed }».
bad-rule-choice = { $rule }: velg en av { $choices }, ikke «{ $typed }».
refusal-with-typed = { $reason } Du skrev «{ $typed }».
refusal-not-seated = Du har ikke plass ved dette bordet.
refusal-not-host = Bare verten kan gjøre det.
refusal-not-a-room = Det går ikke ved et bord som spilles på én enhet, eller av to som er satt opp mot hverandre.
refusal-not-hot-seat = Bare spill på én delt enhet har forheng.
refusal-name-taken = Navnet er opptatt ved dette bordet. Velg et annet.
refusal-wrong-password = Navnet er opptatt, og passordet er feil.
refusal-already-seated = Denne enheten har allerede en plass her.
refusal-full = Bordet er fullt.
refusal-no-such-seat = Ingen plass er ledig, og ingen har det navnet. Sjekk stavemåten.
refusal-would-end-game = Den endringen ville avsluttet spillet som pågår med én gang, så ingenting er lagret ennå.
refusal-two-moves = Du la inn to ulike trekk. Hvilket mener du?
refusal-nobody-there = Det er ingen på den plassen.
refusal-not-a-person = På den plassen sitter en robot.
refusal-player-count = { $most ->
    [2] Dette spillet er for 2 spillere.
   *[other] Dette spillet er for 2 til { $most } spillere.
}
refusal-game-running = Et spill er allerede i gang.
refusal-no-game-running = Ingen spill er i gang.
refusal-resent = Spillet har gått videre siden den siden ble vist, så ingenting ble spilt på nytt.
refusal-out-of-turn = Det er ikke din tur.
refusal-already-out = Du er allerede ferdig med dette spillet.
refusal-curtain-down = Trekk fra forhenget først.
refusal-locked = Innstillingene er låst til dette spillet er over.
refusal-solo-rules-fixed = Innstillingene i et solospill står fast mens det pågår.
refusal-one-game-only = Dette bordet har ett spill, med samme innstillinger som alle andres.
refusal-needs-result = Et turneringsspill kan ikke avlyses. Verten kan føre inn et resultat.
refusal-autopilot-off = Autopiloten er av ved dette bordet.
refusal-not-awaited = Autopiloten trer inn for andre først etter { $seconds } sekunders venting.
refusal-host-is-here = Verten er her fortsatt.
refusal-timed-game = Ingen kan fjernes fra et spill med klokke. Tiden deres vil gå ut.
refusal-no-host = Dette bordet har ingen vert. Innstillingene og plassene ligger fast.
refusal-rated-game = Et spill med rating beholder innstillingene og spillerne til det er slutt.
refusal-rated-lapsed = Innstillingene er lagret, men spillet har ikke startet: det ville vært uten rating. Bli enige på nytt, eller start det uten rating.
refusal-in-another-game = En av dere er i et annet direkte spill med rating. Dette kan starte når det er ferdig.
refusal-no-time-to-give = Tid kan gis i et spill med dager per trekk, til en motstander som står for tur, opptil en måned.
refusal-opponent-is-here = Du kan bare kreve seieren i et direkte spill, når motstanderen har vært borte i { $minutes } minutter på sin tur.
refusal-too-many-reactions = Du kan si én ting hvert { $seconds }. sekund, og { $most } i et spill.
refusal-too-many-offers = Du har tilbudt det ofte nok i dette spillet.

## Starting

start-solo = Spill alene
start-against-computer = Spill mot maskinen
start-together = Spill med venner
start-more-games = Flere spill
start-when-paired = Start så snart den andre kommer
game-resumed = Du hadde dette spillet i gang, så det fortsetter med innstillingene det begynte med.
saved = Lagret.
no-cookies = Er dette ditt spill? Nettleseren sendte ingen informasjonskapsel, så vi vet ikke at det er deg. Tillat informasjonskapsler her, og start på nytt.
start-room = Åpne et rom
start-room-hint = For opptil { $most }, hver på sin mobil. Du får en kode å dele.
start-hot-seat = Spill på samme enhet
start-hot-seat-hint = Skriv minst to navn, og send enheten rundt.
start-game = Start spillet
your-name = Navnet ditt
player-number = Spiller { $number }
password-optional = Plassens passord, hvis den har et
join-title = Bli med i et rom
join-code = Har du en romkode?
join-go = Bli med

## Rules

rules-title = Innstillinger
rules-save = Lagre innstillingene
rules-this-game = Dette spillet
rules-next-game = Neste spill
rules-at-once = Disse gjelder med én gang
rules-from-next-game = Disse venter til neste spill
rules-end-game = Lagre og avslutt spillet
rules-lock = Lås innstillingene
rules-lock-hint = En lås kan ikke oppheves før spillet er over.
rules-locked = Låst til spillet er over.
presets-hint = Eller velg et oppsett:
rule-game = Spill
rule-mode = Spillemåte
rule-on = På
rule-off = Av
rule-clock = Klokke
rule-level = Nivå
rule-clock-increment = { $minutes } min + { $seconds } s
rule-clock-days = { $days ->
    [one] 1 dag per trekk
   *[other] { $days } dager per trekk
}
bad-rule-clock = «{ $typed }» er ingen klokke. Skriv off, eller minutter og tilleggssekunder som 10m+5s (høyst { $minutes } og { $seconds }), eller dager per trekk som 3d (høyst { $days }).
rule-clock-guess = { $seconds } s per gjetning
bad-rule-guess-clock = «{ $typed }» er ingen klokke. Skriv off, eller sekunder per gjetning som 30s (fra { $least } til { $most }), eller dager per gjetning som 1d (høyst { $days }).
rule-watch = Hvem kan se på
watch-anyone = Alle med koden
watch-approved = De som slippes inn
watch-nobody = Ingen

## At a table

status-lobby = Venter på at verten starter
status-lobby-host = Rommet ditt er åpent
status-your-turn = Din tur
status-your-turn-named = Din tur, { $name }
status-waiting = Venter på { $names }
status-next = { $name } er neste
status-curtain = Gi enheten til { $name }
status-you-win = Du vant!
status-winners = { $names } vant
status-nobody-wins = Ingen vant
status-lost = Ikke denne gangen
status-cancelled = Spillet er avlyst
refresh = Oppdater
reconnecting = Mistet forbindelsen. Kobler til igjen …
refresh-by-itself = Denne siden oppdateres ikke. Trykk, så lastes den på nytt av seg selv.
sending = Sender …
not-sent = Ikke sendt. Det står her fortsatt: prøv igjen.
back-to-table = ← Tilbake til bordet
curtain-hint = Alle andre: se bort.
curtain-clock = Klokken går for { $name }.
curtain-lift = Jeg er { $name }: vis brettet mitt
curtain-restored = Denne siden er dekket til, siden den kan være en annen spillers.
hand-over = Gi videre til { $name }
play-again = Spill igjen
rematch = Omkamp
rematch-offer = Tilby omkamp
rematch-offered = { $names } tilbyr omkamp.
ending-streak = Seire på rad: { $streak } · Beste: { $best }
ending-practice = Øving: seiersrekken din står på { $streak }.
next-level = Prøv nivå { $level }: { $name }
hint-ask = Hint
hint-try = Prøv { $play }.
hint-swap = Bytt, og ta over den første steinen.
hint-practice = Nå er det øving, uten rekorder.
status-practice = Øving
undo = Angre
review-practice = Et øvingsspill, med hint eller angring.
refusal-not-alone-with-robot = Hint og angring er for spill alene mot maskinen.
refusal-no-take-backs = Du kan ikke angre i et spill der noe er skjult.
refusal-nothing-to-take-back = Du har ikke noe trekk å angre.
ending-standing = Du har vunnet { $won } av { $played } her.
review-open = Gjennomgang
review-last = Gjennomgang av forrige spill
review-title = Gjennomgang
review-working = Motoren går gjennom trekkene …
review-not-yet-assessed = Et spill som nettopp ble ferdig, kan mangle her. Se igjen om litt.
dealt-in-next = Du har en plass, og er med fra neste spill.
you-are-watching = Du ser på.
next-game = med fra neste spill
unranked = Urangert: et spill med robot endrer verken stilling eller seiersrekker.
players-title = Spillere
spectators = Ser på: { $names }
badge-you = deg
badge-host = vert
badge-robot = robot
standings = Stilling
standings-won = Vunnet
standings-played = Spilt
clocks = Tid igjen
clock-days = { $days } d { $hours } t
clock-hours = { $hours } t { $minutes } min
autopilot-for = 🤖 Autopilot for { $name }
take-host = Verten er borte: ta over
tools-label = Dette bordet
resign = Gi opp
resign-cost = Du taper dette spillet.
resign-cost-streak = Du taper dette spillet, og seiersrekken din på { $streak } ryker.
resign-cost-nothing = Dette spillet teller ikke, så seiersrekken din er trygg.
resign-cost-contest = Du taper dette spillet, og det er ditt eneste forsøk på denne koden.
resign-confirm = Ja, gi opp dette spillet
lobby-needs-players = Spillet kan starte når noen blir med, eller du setter inn en robot.
lobby-starts-when-paired = Spillet starter så snart den andre kommer. Lagre eventuelle endringer før du deler koden.
invite-hint = Del denne koden eller lenken:
invite-link-hint = Inviter andre med denne lenken:
invite-qr = Vis QR-koden
invite-local-only = Bare denne maskinen når serveren. For å slippe inn mobiler starter du den slik, og åpner den med maskinens nettverksadresse:
robot-add = Sett inn en robot
robot-label = Robot
robot-hint = En robot ser bare det en spiller på samme plass ville sett.
door-title = Dette bordet er privat
door-take-seat = Ta plass
door-full = Alle plassene er tatt.
door-have-seat = En av plassene er min
door-take-back = Ta tilbake plassen min
door-no-watching = Verten tillater ingen tilskuere.
door-watch-as = Eller bare se på, som
door-ask-to-watch = Be om å få se på
door-asked = Du har bedt om å få se på. Venter på verten.
door-claim-hint = Er det din plass, fra en annen enhet? Oppgi passordet, eller spør verten.
door-claim = Be verten om plassen til { $name }
door-claiming = Du har bedt om plassen til { $name }. Si dette tallet til verten, så verten vet at det er deg:
door-sit-or-return = Ta en plass, eller få din tilbake
door-sit-or-stop = Få en plass, eller slutt å se på
door-stop-watching = Slutt å se på
door-refused = Du fikk ikke den plassen.
door-barred = Verten har sendt deg bort fra dette bordet.
door-closed = Døren er stengt for nye. Passordet til en plass åpner den fortsatt.
door-label = Døren
door-close = Steng døren for nye
door-open = Åpne døren
door-kept-out = Stengt ute: { $name }
door-let-back = Slipp inn igjen
door-strike = Stryk navnet fra loggen
names-are-chosen = Folk velger navnet sitt selv, så et navn beviser ingenting.
door-withdraw = Glem det
request-watch = { $name } ber om å få se på.
request-seat = Noen ber om plassen til { $name }. Spør om dette tallet står på skjermen til { $name }:
request-owner-here = { $name } har dette bordet åpent akkurat nå.
request-owner-away = { $name } har ikke vært her det siste minuttet.
request-has-password = Plassen har et passord som eieren kunne brukt i stedet.
request-no-password = Plassen har ikke passord.
request-cost = Vedkommende får se alt { $name } ser, og den som har plassen nå, mister den.
request-confirm = Ja, gi den bort
request-let-in = Slipp inn
request-hand-over = Gi den videre
request-refuse = Avslå
seats-title = Plasser og invitasjon
seat-label = Plass
seat-remove = Fjern
seat-make-host = Gjør til vert
seat-remove-cost = Vedkommende taper dette spillet.
seat-remove-frees = Vedkommende mister plassen sin.
seat-remove-confirm = Ja, fjern
seat-hand-over-hint = Den som har mistet plassen sin, kan bli med under samme navn og be deg om den.
password-title = Passord for plassen
password-hint = Med passord gir navnet ditt deg plassen tilbake på en annen enhet.
password-is-set = Plassen din har passord. Lagre et tomt for å fjerne det.
password-new = Nytt passord
password-save = Lagre passordet
password-saved = Passordet til plassen din er lagret.
password-removed = Plassen din har ikke passord nå.
leave = Forlat bordet
leave-cost = Noen andre kan ta plassen din. Kommer du tilbake, beholder du stillingen din.
leave-confirm = Ja, gi fra meg plassen

## The log

log-title = Logg
log-whole = Hele loggen
log-joined = { $by } tok plass.
log-robot-seated = { $by } satte inn { $about }.
log-left = { $by } gikk.
log-removed = { $by } fjernet { $about }.
log-let-in = { $by } slapp { $about } inn for å se på.
log-seat-taken-back = { $by } flyttet til en annen nettleser, med passord.
log-seat-handed-over = { $by } ga plassen til { $about } til en ny nettleser.
log-host-passed = { $by } gjorde { $about } til vert.
log-host-taken = { $by } tok over som vert.
log-rules-changed = { $by } endret innstillingene. { $changes }.
log-from-next-game = { $change } (fra neste spill)
log-locked = { $by } låste innstillingene.
log-started = Spill { $number } begynte.
log-won = Spill { $number } ble vunnet av { $names }.
log-nobody-won = Ingen vant spill { $number }.
log-called-off = Spill { $number } ble avlyst.
log-door-closed = { $by } stengte døren for nye.
log-door-opened = { $by } åpnet døren.
log-was-removed = { $about } ble fjernet.
log-rules-were-changed = Innstillingene ble endret. { $changes }.
log-were-locked = Innstillingene ble låst.
log-resigned = { $by } ga opp.
log-rematch-declined = { $by } sa nei til omkamp.
log-timed-out = { $by } gikk tom for tid.
log-agreed-to-call-off = Spillerne ble enige om å avlyse spillet.
log-no-first-move = { $by } gjorde ikke første trekk i tide.
log-adjudicated = Runden tok slutt før spillet var ferdig, og { $by } hadde brukt mest tid.
log-never-came = Runden tok slutt, og { $by } hadde ikke møtt.
log-rated-lapsed = Neste spill har ikke lenger rating: innstillingene, spillerne eller et ønske er endret.
log-time-given = { $by } ga { $about } en dag til.
log-on-holiday = { $days ->
    [one] { $by } har ferie i en dag.
   *[other] { $by } har ferie i { $days } dager.
}
log-back-from-holiday = { $by } er tilbake fra ferie.
log-win-claimed = { $about } hadde gått, og { $by } krevde seieren.
log-autopilot = 🤖 Autopilot gjettet for { $about }. { $by } trykket på knappen.

## Playing together

guide-together-title = Å spille sammen
guide-hot-seat = På én enhet ser du resultatet av trekket ditt og gir den videre. Der noe er skjult, står et forheng til neste spiller trekker det fra.
guide-room = I et rom spiller alle på hver sin telefon. Del koden, lenken eller QR-koden. Verten starter det første spillet, og alle kan tilby omkamp. Den som kommer sent, blir med fra neste spill, og den som ikke får plass, kan se på hvis verten tillater det.
guide-lobby = Har du ingen å spørre, så velg «Finn en motstander». De spillene har alltid klokke, og med brukernavn kan de gi rating.
guide-seat = Plassen er din på alle enheter du legger til under «Meg». Har du mistet alle, blir du med under samme navn med passordet til plassen, eller ber verten gi deg den.
guide-clock = En klokke gir minutter for hele partiet og legger til sekunder etter hver tur, eller gir dager for hvert trekk. Den går også mens du er borte, og du taper om tiden går ut. Skjer det før begge har trukket, avlyses partiet.
guide-host = Verten bestemmer innstillingene, og kan fjerne en spiller, stenge døren eller gi rollen videre. Er verten borte i 3 minutter, eller lar spillet stå stille i 5, kan en annen spiller ta over.
guide-play = Spill

## Opening a file

import-file = Fil
import-paste = Eller lim inn teksten
import-go = Vis partiet
import-choose = Velg et parti
import-empty = Det var ingenting å lese. Velg en fil, eller lim inn teksten.
import-line = Linje { $line }: { $cause }
import-too-large = Filen er større enn 1 MB.

## Your games

games-title = Mine spill
inbox-title = Venter på deg
prompt-round = Runde { $round } har begynt
prompt-paired = Spillet ditt har begynt
prompt-league-ends = Slutter { $time }. Spill igjen: { $count }
prompt-call-off = Tilbyr å avlyse
prompt-request = Noen står ved døren
prompt-start = Klart til at du starter
prompt-rematch = Tilbyr omkamp
prompt-result = Slutt: se hvordan det gikk
prompt-challenge = { $name } inviterer deg
games-waiting = { $count } spill venter på deg
games-their-move = Venter på andre
games-not-begun = Ikke startet ennå
games-between = Mellom spill
games-none = Du har ingen spill i gang.
games-more = Og { $count } til
games-next = Neste spill
games-all = Alle
games-against = mot
games-won = Vant
games-shared-win = Delt seier
games-lost = Tapte
games-place = Plass { $place } av { $count }
games-called-off = Avlyst
games-by-resignation = ved oppgivelse
games-by-removal = ved utkastelse
games-on-time = på tid
games-by-forfeit = på walkover
lost-by-forfeit = Tapte på walkover
games-practice = øving

## The record

record-title = Meg
record-games = Ferdige spill
record-no-games = Ingen ennå. Hvert spill du fullfører, lagres her med gjennomgang.
record-older = Eldre spill
record-download = Last ned spillene mine
record-delete = Slett dataene mine
record-delete-hint = Dette sletter seiersrekkene dine, brukernavnet ditt og spillene du har spilt alene eller på én enhet. Det tar deg ut av rommene dine, fjerner navnet ditt fra spill med andre, stenger lenkene dine og logger ut alle enheter. Det kan ikke angres.
record-delete-confirm = Ja, slett alt
record-deleted-title = Dataene dine er slettet
record-deleted = Lenkene er stengt, og alle enheter er logget ut.
record-deleted-earlier = Denne enheten har andre spill, som ikke ble slettet:

## Devices, links and handles

devices-title = Enhetene dine
devices-only-this = Spillene dine er bare på denne enheten. Legg til en til, så kan begge ta turen din.
devices-this = Denne enheten
devices-unknown = En annen enhet
devices-seen = sist sett
devices-shared = delt
devices-shared-now = { $name } er logget inn på denne delte enheten til nettleseren lukkes eller den står ubrukt i { $hours } timer.
devices-add = Legg til en enhet
devices-guest = Gjesten på denne enheten
devices-guest-hint = Disse spillene ble spilt her uten innlogging. Klokkene deres går videre, og de kommer tilbake når du logger ut.
devices-guest-has-seat = Gjesten på denne enheten har en plass her. Logg ut for å spille den.
devices-sign-out = Logg ut
devices-sign-out-this = Logg ut denne enheten
devices-sign-out-others = Logg ut alle de andre
devices-sign-out-others-hint = Når du logger ut de andre, stenges også alle lenkene du har delt.
devices-last-way-in = Denne enheten er eneste vei til spillene dine. Velg et brukernavn eller legg til en enhet først, ellers mister du plasser, seiersrekker og ferdige spill.
devices-signed-out = Denne enheten er logget ut.
devices-others-signed-out = Alle andre enheter er logget ut, og lenkene dine er stengt.
link-how = Skann denne koden eller åpne lenken på den andre enheten.
link-care = Den virker én gang, innen { $hours } timer. Den som bruker den, spiller som deg, så ikke gi den til andre.
link-done = Ferdig
link-empty = Denne lenken er tom, så ingenting er endret. Den kan være feilskrevet, brukt eller for gammel. Hent en ny under «Meg» på den andre enheten.
link-unnamed = En spiller uten navn
link-finished = { $count ->
    [one] 1 ferdig spill
   *[other] { $count } ferdige spill
}
link-tables = { $count } bord
link-sign-in-title = Logge inn som denne spilleren?
link-sign-in-hint = Denne enheten får da spillerens plasser, spill og seiersrekker. Fortsett bare hvis det er deg.
link-own-title = Allerede innlogget
link-own = Denne lenken gjelder spilleren som denne enheten allerede er.
old-link-title = Kopiere disse spillene?
old-link-hint = Du får din egen kopi av seiersrekkene, de ferdige spillene, øvelsene og ordboka, i tillegg til det du har. Plasser, brukernavn og rating følger ikke med, og ingenting endres for eieren.
old-link-copy = Kopier dem til meg
old-link-copied = Spillene er kopiert og er nå dine også.
old-link-too-many = Disse spillene er kopiert til så mange spillere som de kan bli, så ingenting er endret.
handle-title = Velg brukernavn og passord
handle-change = Endre brukernavn eller passord
handle-hint = Brukernavn er valgfritt. Med det kan du spille med rating, og logge inn på hvilken som helst enhet, selv om du mister denne. Passordet må ha minst { $least } tegn, og vi kan ikke sende deg et nytt.
handle-public = Brukernavnet blir offentlig: i resultatlister, når du leter etter en motstander, og på en profil med ratingene dine og spillene med rating. Alle kan åpne gjennomgangen av et spill med rating som ikke ble spilt i et rom. De andre spillene dine forblir private.
handle-label = Brukernavn
handle-password = Passord
handle-current-password = Nåværende passord
handle-new-password = Nytt passord, hvis du vil bytte
handle-change-hint = Et nytt passord logger ut de andre enhetene dine. Ingen andre kan ta det gamle brukernavnet ditt på { $days } dager. Har du glemt passordet, kan administratoren nullstille det.
handle-save = Lagre
handle-saved = Brukernavnet og passordet er lagret.
handle-password-changed = Det nye passordet er lagret, og de andre enhetene dine er logget ut.
handle-wrong-password = Det er ikke det nåværende passordet ditt, så ingenting er endret.
handle-taken = Det brukernavnet er opptatt, eller ligner på et som er det. Velg et annet.
handle-resting = Noen ga fra seg det brukernavnet, eller et som ligner, de siste { $days } dagene. Velg et annet.
handle-bad-length = Et brukernavn har { $least } til { $most } tegn.
handle-bad-space = Et brukernavn har ingen mellomrom. Bruk - eller _ i stedet.
handle-bad-character = Et brukernavn har bare bokstaver, sifre, - og _, ikke «{ $symbol }».
handle-short-password = Passordet må ha minst { $least } tegn.
sign-in = Logg inn
sign-in-invitation = Har du spill på en annen enhet?
sign-in-without = Mangler du brukernavn eller passord? Åpne «Meg» på enheten som har spillene dine, og trykk «Legg til en enhet».
sign-in-shared = Dette er en delt enhet
sign-in-shared-hint = Da logges du ut når nettleseren lukkes eller står ubrukt i { $hours } timer.
sign-in-bring = Ta med spillene som er spilt her
sign-in-bring-hint = Du får en kopi av seiersrekkene og spillene, men ikke plassene. Gjesten kommer tilbake når du logger ut.
sign-in-replaces = Dette logger { $name } ut av denne enheten.
sign-in-wrong = Det brukernavnet og det passordet hører ikke sammen.
sign-in-done = Denne enheten er logget inn.

## Streaks

tally-streak = Seire på rad
tally-best = Beste
tally-played = Spilt
tally-lost = Tapt
tally-chart = Antall gjetninger
tally-streak-line = Seire på rad: { $streak }

## Codebreaker

code-title = Kodeknekkeren
code-tagline = Knekk den skjulte koden av fargede pinner på så få gjetninger som mulig.
code-letters = RBNGLOCMES
code-colours = rød, blå, grønn, gul, lilla, oransje, cyan, magenta, eplegrønn, sølv
code-answer = { $black } { $black ->
    [one] svart
   *[other] svarte
}, { $white } { $white ->
    [one] hvit
   *[other] hvite
}
code-legend-black = riktig plass
code-legend-white = riktig farge, feil plass
code-robot = Ole, { $age } år
code-setup = { $pegs } pinner, { $colours } farger, { $guesses } gjetninger
code-setup-no-repeats = { $pegs } pinner, { $colours } farger, uten gjentak, { $guesses } gjetninger
code-no-repeats = uten gjentak
code-at-most = høyst { $guesses } gjetninger
code-rule-pegs = Pinner
code-rule-colours = Farger
code-rule-repeats = Gjentak
code-rule-guesses = Gjetninger
code-rule-pace = Tempo
code-rule-autopilot = Autopilot
code-rule-help = Hjelp
code-rule-help-seat = Hjelp for plass { $seat }
code-rule-preset = Oppsett
code-pace-turns = Etter tur
code-pace-together = Alle samtidig
code-help-none = Ingen
code-help-guard = Vakt
code-help-count = Koder igjen
code-help-advice = Råd
code-help-as-all = Som alle ({ $level })
code-preset-classic = Klassisk 4×6
code-preset-super = Super 5×8
code-preset-bulls = Okser og kyr
code-bad-length = En gjetning har { $wanted } pinner, og denne har { $got }.
code-bad-colour = «{ $symbol }» er ikke en farge i dette spillet. Bruk bokstavene { $letters } eller sifrene { $digits }.
code-bad-repeat = Farger kan ikke gjentas i dette spillet, og { $colour } står to ganger.
code-bad-too-few-colours = Uten gjentak trenger { $pegs } pinner minst { $pegs } farger, ikke { $colours }.
code-bad-guesses-used = Noen har allerede brukt { $used } gjetninger, så grensen kan ikke være lavere.
code-secret-hidden = Den skjulte koden
code-secret-was = Koden var
code-guess-of = Rad { $number } av { $limit }
code-last-guess = Siste gjetning
code-your-rows = Gjetningene dine
code-first-hint = Trykk på farger for å fylle raden, og på en pinne for å ta den ut. Farger kan gjentas.
code-first-hint-no-repeats = Trykk på farger for å fylle raden, og på en pinne for å ta den ut. Ingen farge gjentas.
code-spectator-hint = Radene er skjult til spillet er over.
code-hole = Pinne { $number }:
code-hole-empty = tom
code-hole-untouched = ikke valgt
code-type-label = Skriv en gjetning
code-type-example = eller skriv { $example }
code-from-last-row = Forrige rad
code-guess = Gjett
code-guard = { $guess } kan ikke være koden: rad { $row } ville da fått { $would }, men den fikk { $got }.
code-guard-change = Endre
code-guard-anyway = Gjett likevel
code-possible = { $count ->
    [one] 1 mulig kode.
   *[other] { $count } mulige koder.
}
code-practice = Treningsspill: med råd teller det ikke.
code-you-cracked = Du knekte den! De andre spiller runden ferdig.
code-you-are-out = Du er ute av dette spillet. Koden vises når det er over.
code-someone-cracked = Knekt av { $names }. Dette er siste runde.
code-progress-guessing = { $used ->
    [one] 1 gjetning
   *[other] { $used } gjetninger
}
code-progress-cracked = ✓ knekte den på { $used }
code-progress-resigned = ga opp etter { $used }
code-progress-removed = fjernet etter { $used }
code-progress-timed-out = tiden ute etter { $used }
code-by-autopilot = Autopilot
code-by-advice = Etter råd
code-mark-sound = God
code-mark-inaccuracy = Unøyaktig
code-mark-mistake = Feil
code-mark-blunder = Tabbe
code-guide-aim = Serveren trekker en hemmelig kode, som standard 4 pinner av 6 farger, og du har 10 gjetninger på å finne den. Hver gjetning besvares med en svart merkepinne for hver pinne med riktig farge på riktig plass, og en hvit for hver pinne med riktig farge på feil plass. Svaret sier aldri hvilke pinner det gjelder.
code-guide-example = Her står koden øverst. Den første røde står på riktig plass og gir én svart. Koden har én blå, men et annet sted, så de to blå gir én hvit til sammen.
code-guide-input = Trykk på en farge for å sette den i det første ledige hullet, og på en pinne for å ta den ut. «Forrige rad» starter fra forrige gjetning. Du kan også skrive bokstaver eller sifre:
code-guide-together = Med andre gjetter alle på samme kode, og hver ser bare sine egne rader. Runden der koden først knekkes, spilles ferdig, og alle som knekker den i den runden, vinner. Tar gjetningene slutt, vinner ingen.
code-guide-clock = Klokken er en tid for hver gjetning, og går den ut, er du ute.
code-guide-solo = Solospill bygger en seiersrekke, én for hvert oppsett. Å gi opp etter en gjetning er et tap. Med hjelp på nivå 3 er spillet trening og teller ikke.
code-guide-help-0 = Ingen hjelp.
code-guide-help-1 = Vakten. Før den tar imot en gjetning som ikke kan være koden, viser den raden som utelukker den. Du kan gjette likevel, noe som av og til er lurt, og ingen andre får vite det.
code-guide-help-2 = Du ser også hvor mange koder som fortsatt er mulige, men ikke hvilke.
code-guide-help-3 = Du kan også be om den beste gjetningen, etter fem kriterier. Med høyst tre gjetninger igjen får du også sjansespillet: gjetningen med størst sjanse til å knekke koden i tide.
code-guide-autopilot = Der autopiloten er på, kan den gjette for deg, eller for en spiller dere har ventet på i 45 sekunder. Den velger en tilfeldig mulig kode, med vilje ikke den beste, og den som trykket, ser ikke raden.
code-guide-robots = Verten i et rom kan sette inn roboter. Ole på 5 gjetter en tilfeldig mulig kode, på 8 tenker han halvparten av gangene, og på 12 spiller han alltid minimaks.
code-guide-engine = Motoren får aldri vite koden eller de andres rader. Den ser bare radene dine, og regner hver kode som passer med dem som like sannsynlig. Den beste gjetningen er derfor best i snitt, og kan gå dårligere enn en heldig. Den vet ikke hvor nær de andre er. På de største brettene kan de to sekundene ta slutt, og da sier den hva den utelot.
code-lesson-no-keys = Ingen merkepinner
code-lesson-no-keys-text = Denne koden har to pinner. Gjetningen fikk ingen merkepinne, så ingen av fargene i den er med i koden. Hva er koden?
code-lesson-white-keys = Hvite merkepinner
code-lesson-white-keys-text = En hvit merkepinne er riktig farge på feil plass. Her er det to. Hva er koden?
code-lesson-black-keys = Svarte merkepinner
code-lesson-black-keys-text = En svart merkepinne er riktig farge på riktig plass, men den sier ikke hvilken. Bruk begge radene for å finne koden.
code-lesson-counting = Å telle farger
code-lesson-counting-text = Hver pinne i koden gir høyst én merkepinne, så en rad med én farge teller den fargen. Den siste raden gir deg rekkefølgen.
code-lesson-every-row = Hver rad teller
code-lesson-every-row-text = Før du gjetter, spør for hver rad: Ville den fått disse merkepinnene hvis gjetningen min var koden? Bare én kode består her.
code-lesson-opening = Den første gjetningen
code-lesson-opening-text = Alle 1296 koder er mulige, og svaret lar bare noen av dem stå igjen. Finn en åpning som lar få stå igjen, uansett svar.
code-lesson-splitting = Å dele jevnt
code-lesson-splitting-text = En gjetning sorterer de mulige kodene i bunker, én for hvert svar. Finn en gjetning som gir mange små bunker.
code-lesson-cannot-win = En gjetning som ikke kan vinne
code-lesson-cannot-win-text = Bare den siste pinnen er ukjent, og å prøve de fire fargene etter tur kan ta fire gjetninger. Finn en gjetning som ikke kan være koden, men som skiller dem.
code-grid-consistent = Stjernen betyr at hver gjetning kunne ha vært koden.
split-title = Slik deler en gjetning kodene
split-hint = Hver søyle er kodene som ville stått igjen etter det svaret. Korte, jevne søyler forteller mest.
split-answer = Svar
split-most = Igjen i verste fall
split-mean = I snitt
split-bits = Bit
split-guess = Gjetning { $number }
split-compare = Sammenlign
split-others = Vis det stort, eller sammenlign andre gjetninger
split-large = Vis det stort
solver-method = Slik velges rådet

## Codebreaker's advice

advice-ask = Be om råd
advice-not-allowed = Råd er for spillere som fortsatt gjetter, med hjelp på nivå 3.
advice-criterion = Kriterium
advice-play = Spill den
advice-others = Andre kriterier
advice-optimal = Optimal
advice-optimal-asks = Hvilken gjetning krever færrest gjetninger i alt, i snitt?
advice-minimax = Minimaks
advice-minimax-asks = Hvilken gjetning etterlater færrest koder etter sitt verste svar?
advice-entropy = Entropi
advice-entropy-asks = Hvilken gjetning får mest informasjon ut av svaret?
advice-expected = Forventet størrelse
advice-expected-asks = Hvilken gjetning etterlater færrest koder i snitt?
advice-parts = Flest deler
advice-parts-asks = Hvilken gjetning kan få flest ulike svar?
advice-total = { $average } gjetninger til i snitt.
advice-worst = Koder igjen, høyst: { $count }.
advice-bits = { $bits } bit.
advice-left = Koder igjen, i snitt: { $left }.
advice-answers = { $count ->
    [one] 1 svar.
   *[other] { $count } ulike svar.
}
advice-partial = Tiden gikk ut: bare { $searched } av { $of } koder ble undersøkt.
advice-unproved = Tiden gikk ut: dette snittet kan nås, men en annen gjetning kan være bedre.
advice-out-of-reach = Optimalt spill er utenfor rekkevidde her, så dette er gjetningen etter forventet størrelse.
advice-gamble = Sjansespillet
advice-gamble-chance = { $within ->
    [one] Størst sjanse med siste gjetning:
   *[other] Størst sjanse innen { $within } gjetninger:
} { $chance } % ({ $cracked } av { $count } koder).
advice-gamble-unproved = Tiden gikk ut: sjansen er minst så stor, og en annen gjetning kan være bedre.
advice-sure-loss = Dette kan ikke være koden, så det ville tapt med din siste gjetning.
solver-title = Råd til et ekte brett
solver-hint = Legg inn hver gjetning med svaret den fikk.
solver-black = Svarte
solver-white = Hvite
solver-within = Gjetninger igjen etterpå
solver-within-more = Flere enn 3
solver-add = Legg til raden
solver-use = Bruk den
solver-edit = Endre rad { $row }
solver-edit-hint = Trykk på en rad for å endre den.
solver-empty-row = Ingen rad ble lagt til, for den hadde ingen pinner.
solver-remove = Fjern rad { $row }
solver-removed = Rad { $row } er fjernet.
solver-undo = Legg den tilbake
solver-new = Begynn på nytt, eller endre brettet
solver-start = Begynn på nytt
solver-solved = Det er koden.
solver-out-of-guesses = Ingen gjetning er igjen.
solver-too-many = Brettet har plass til høyst { $most } rader.
solver-bad-row = Rad { $row }: { $cause }
solver-bad-form = Skriv en rad som 1122=1,0: gjetningen, så antall svarte og hvite.
solver-bad-answer = Ingen gjetning med { $pegs } pinner kan få { $answer }.
solver-contradiction = { $count ->
    [one] Ingen kode gir svaret i rad { $rows }. Sjekk det.
   *[other] Svarene i rad { $rows } motsier hverandre: ingen kode passer med alle. Sjekk dem.
}

## Codebreaker in chat

chat-help =
    Kodeknekkeren: jeg velger en hemmelig kode på 4 sifre fra 1 til 6, gjentak er lov, og du har 10 gjetninger.
    Hver gjetning får en `x` for hvert riktig siffer på riktig plass, så en `o` for hvert riktig siffer på feil plass. De sier aldri hvilke sifre.
    `!mm start` begynner et spill. Å starte på nytt etter en gjetning er et tap.
    `!mm g 1234` gjetter, og det gjør `!mm 1234` også.
    `!mm daily` spiller dagens kode, i en direktemelding eller med `/mm daily`.
    `!mm giveup` viser koden, og maskinen vinner.
    `!mm score` viser stillingen og seiersrekken din på denne serveren.
    `!mm top` viser serverens ti på topp.
    `!mm hint` gir antall mulige koder og den beste gjetningen. Det avslutter seiersrekken din.
    `!mm review` vurderer det siste spillet ditt.
    `!mm delete` sletter alt som er lagret om deg, etter å ha spurt.
    `!mm help` viser dette. I Discord kan du også bruke `/mm`, nevne meg eller sende meg en direktemelding.
chat-unknown = Den kommandoen kjenner jeg ikke. `!mm help` viser dem.
chat-delete-ask = Dette sletter alt som er lagret om deg, på alle servere: spillene, stillingene, seiersrekkene, dagens koder og navnet ditt. Det kan ikke angres. For å fortsette, si `!mm delete confirm` (`/mm delete confirm`).
chat-deleted = Alt jeg hadde lagret om deg, er slettet. Meldingene i chatten blir stående.
chat-started = Et nytt spill har begynt: 4 sifre fra 1 til 6, gjentak er lov, 10 gjetninger. Gjett slik: `!mm g 1234`
chat-daily = Dagens kode { $date }: 4 sifre fra 1 til 6, 10 gjetninger, ett forsøk. Bare du ser dette. Gjett med `/mm 1234`, eller i en direktemelding med `1234`.
chat-daily-played = Du har spilt dagens kode { $date }. En ny kommer ved midnatt.
chat-daily-private = Dagens kode spilles der ingen andre ser den: bruk `/mm daily`, eller send meg `daily` i en direktemelding.
chat-daily-full = Dagens kode har så mange spillere som den kan ta.
chat-daily-no-hints = Dagens kode har ingen hint.
chat-bad-length = En gjetning har { $wanted } sifre, og den har { $got }. Ingen gjetning ble brukt.
chat-bad-digit = «{ $symbol }» er ikke et siffer fra 1 til 6. Ingen gjetning ble brukt.
chat-no-game = Du har ikke noe spill her. `!mm start` begynner et.
chat-nothing-to-review = Du har ikke fullført noe spill her ennå.
chat-score =
    Du { $won } : { $lost } Maskinen
    På rad: { $streak }
chat-leader = { $place }. { $name }: { $won } vunnet
chat-no-leaders = Ingen har vunnet her ennå.
chat-hint = { $possible } Den beste gjetningen er { $guess }. Seiersrekken din er avsluttet.
chat-hint-unproved = { $possible } Den beste gjetningen jeg fant i tide, er { $guess }. Seiersrekken din er avsluttet.
chat-best-was = best { $guess }
chat-full-review = Hele gjennomgangen: { $link }
chat-slash = Spill Kodeknekkeren mot maskinen
chat-slash-option = start, daily, en gjetning som 1234, giveup, score, top, hint, review eller help

## Codebreaker's review

review-no-guesses = Ingen gjetning ble gjort.
review-you-took = Du brukte { $count }.
review-took = { $name } brukte { $count }.
review-you-missed = Du knekte den ikke på { $count }.
review-missed = { $name } knekte den ikke på { $count }.
review-your-par = Par er { $par }: valgene dine kostet { $lost } og uflaks { $luck }.
review-your-par-lucky = Par er { $par }: valgene dine kostet { $lost }, og flaks sparte { $luck }.
review-par = Par er { $par }: valgene kostet { $lost } og uflaks { $luck }.
review-par-lucky = Par er { $par }: valgene kostet { $lost }, og flaks sparte { $luck }.
review-good-guesses = Gode gjetninger: { $good } av { $count }.
review-played-best = Spilte best
review-luckiest = Mest flaks
review-mattered = Gjetning { $number } betydde mest
review-mattered-cost = Den kostet { $lost } gjetninger mot optimalt spill.
review-mattered-loss = Den etterlot i snitt { $loss } mer av kodene enn den beste gjetningen.
review-mattered-last = { $count ->
    [one] Det var siste gjetning, og den kastet bort en sikker seier.
   *[other] Det var siste gjetning, og den kastet bort en sjanse på 1 av { $count }.
}
review-mattered-lucky = Ingen gjetning kostet mye, og denne fikk det snilleste svaret.
review-mattered-unlucky = Ingen gjetning kostet mye, men denne fikk det tøffeste svaret.
review-every-guess = Alle gjetninger
review-par-from-here = Par herfra: { $par } gjetninger.
review-could-win = Kunne vinne
review-method-par = Par er antall gjetninger optimalt spill trenger i snitt. En gjetning kaster bort så mye som den legger til snittet, og svaret er flaks med så mye som det trekker fra. En seier tar altså par, pluss det bortkastede, minus flaksen. Med andre spilte den best som kastet bort minst per gjetning.
review-before = Før
review-could-not-win = Denne gjetningen kunne ikke være koden.
review-leaves = Lar det bli igjen { $left } koder i snitt, mot { $best } for den beste gjetningen: en sløsing på { $loss } % av de mulige kodene.
review-skill = Dyktighet
review-last-allowed = Som siste tillatte gjetning vurderes den bare etter om den kunne vinne.
review-cost = Reell pris
review-guesses-lost = { $lost } gjetninger, mot optimalt spill.
review-luck = Flaks
review-answer-left = { $count ->
    [one] Svaret etterlot 1 kode.
   *[other] Svaret etterlot { $count } koder.
}
review-even = Det er omtrent som snittet.
review-answer-cracked = Det knekte koden.
review-lucky = Det var flaks: under snittet med { $share } av kodene.
review-unlucky = Det var uflaks: over snittet med { $share } av kodene.
review-luck-saved = Det var flaks, og sparte { $guesses } gjetninger.
review-luck-cost = Det var uflaks, og kostet { $guesses } gjetninger.
review-try-again = Prøv igjen herfra
review-show-best = Vis den beste gjetningen
review-try-title = Prøv gjetning { $number } på nytt
review-your-try = Ditt forsøk
review-judge = Vurder denne gjetningen
review-curve = Mulige koder etter hvert svar, på logaritmisk skala
review-share = Del
review-share-grid = Dette rutenettet røper ingenting. Ett trykk markerer det:
review-share-link = Denne lenken viser koden og alle rader. Gjør du koden til en duell, spiller vennene den først:
review-method-title = Slik vurderes gjetningene
review-method = En vurdering bygger på det som var kjent før gjetningen, aldri på svaret. Sløsingen er hvor mange flere koder den etterlater i snitt enn den beste gjetningen, som andel av de mulige: 5 % er unøyaktig, 10 % en feil og 25 % en tabbe. En gjetning som er like god som den optimale, er alltid god, og en siste gjetning som ikke kan vinne, er en tabbe.
lesson-ruled-out = Rad { $row } utelukket denne gjetningen: den fikk { $got }, og med denne koden ville den fått { $would }.
lesson-absent = { $count ->
    [one] Rad { $rows } utelukker { $colours }.
   *[other] Radene { $rows } utelukker { $colours }.
}
lesson-placed = Pinne { $peg } måtte være { $colour }.
lesson-codes-left = { $count ->
    [one] Én kode var igjen:
   *[other] Disse { $count } kodene var igjen:
}
skill-percent = { $percent } %
skill-guesses-lost = Bortkastede gjetninger
skill-one-step = Sløsing, ett steg
skill-luck = Flaks { $luck }
skill-one-step-note = Optimalt spill er utenfor rekkevidde på dette brettet, så ved likhet vinner minst sløsing, sett én gjetning fram.
trend-guesses = Gjetninger i snitt
trend-lost = { $measure } per spill
trend-better = Du spiller bedre.
trend-worse = Du har kastet bort mer i det siste.
trend-level = Ingen endring ut over det tilfeldigheter kan gi.
trend-how = Pilene går fra første til siste halvdel av dine { $count } siste spill, og hver søyle er det bortkastede i ett spill.
trend-too-few = Etter { $least } spill ser du utviklingen din.

## Drills

drills-title = Øvelser
drills-hint = En stilling der du bommet, kommer tilbake som oppgave neste dag, og så med lengre mellomrom så lenge du klarer den.
drills-tagline = Korte oppgaver fra dine egne spill
drills-due = { $count ->
    [one] 1 øvelse venter
   *[other] { $count } øvelser venter
}
drills-later = Kommer tilbake senere: { $count }
drills-none = Ingen oppgaver venter. De kommer fra spillene du spiller.
drill-fit = { $count ->
    [one] Én kode passer: finn den
   *[other] { $count } koder passer: finn én
}
drill-best = Finn en gjetning like god som den beste
drill-check = Sjekk
drill-right = Riktig!
drill-wrong = Ikke den. Prøv igjen.
drill-comes-back = Den kommer tilbake
drill-next = Neste øvelse
drill-link = Alle kan prøve denne øvelsen med lenken:
drills-endless = Oppgaver uten ende
drills-level = Nivå { $level } av { $most }. Det følger svarene dine.
review-drills = Disse trekkene ble øvelser
review-drill-move = Trekk { $number }
course = Kurs
course-of = Lær { $game }
course-tagline = { $count } korte leksjoner, med et brett å trykke på
course-done = { $done } av { $count } leksjoner er gjort
course-begin = Til leksjon { $number }
course-play = Spill et parti nå
lesson-done = Gjort
lesson-next = Neste leksjon
lesson-skip = Hopp over leksjonen
puzzles-title = Oppgaver
puzzle-no-answer = Det var ikke noe svar. Gjør et trekk på brettet, eller skriv et.
puzzle-result = Du fikk { $score }
puzzle-missed = Ingen poeng
puzzle-points = { $points } poeng av { $top }
puzzle-progress = { $count } besvart
puzzle-share-missed = Bom
puzzle-ranking = Høyest resultat står først. Alle hadde de samme stillingene, så flaks spiller ingen rolle.
puzzle-mean = Snittet er { $score }.
puzzle-solved-by = Nr. { $number }: { $solved } av { $count } fant den
puzzle-daily-play = Spill dagens oppgaver
puzzle-daily-play-earlier = Spill denne dagens oppgaver
puzzle-daily-late-hint = Oppgaver som påbegynnes etter dagen sin, teller verken for rekken din eller stillingen.
puzzle-daily-to-today = Til dagens oppgaver
puzzle-daily-next = Nye oppgaver om
puzzle-daily-nobody = Ingen fullførte disse oppgavene på dagen.
puzzle-calendar-hint = Ett poeng er nok til å holde rekken. Trykk på en tidligere dag for å spille den, utenfor rekken.
puzzle-challenge-title = Prøv oppgavene mine
puzzle-challenge-offer = Spill et nytt sett med oppgaver, og utfordre så venner til å slå resultatet ditt.
puzzle-challenge-link = Den som åpner denne lenken, får de samme oppgavene:
puzzle-event-format = Samme oppgaver
puzzle-event-tagline = Opptil { $most } personer løser de samme oppgavene på hver sin telefon, mot én klokke.
puzzle-event-stop-cost = De som fortsatt løser, beholder bare poengene de har.

## Contests

contests-own = Arrangementer og dueller
contest-players = { $count ->
    [one] 1 spiller
   *[other] { $count } spillere
}
contest-go-on = Fortsett spillet ditt
contest-you-cracked = Du knekte den på { $used }.
progress-not-begun = spilte ikke
progress-missed = ikke knekt
standings-place = Plass
standings-points = Poeng
standings-anonymous = Anonym
standings-by-points = Etter poeng
standings-spread = Margin
standings-buchholz = Buchholz
denied-no-peeking = Ingen kikking
denied-no-contest = Det finnes ingen slik dag, duell eller noe slikt arrangement. Sjekk lenken eller koden.
denied-not-played = Du kan fortsatt spille denne selv, så spillet er skjult til du har gjort det.
denied-round-not-over = Dette spillet er skjult til runden er over.
denied-no-challenge = Bare ditt eget solospill av Kodeknekkeren kan bli en duell, og ikke dagens kode eller en runde i et arrangement.
denied-no-daily = Det finnes ingen dagens oppgave for det spillet eller de brikkene.
denied-no-puzzles = Dette nettstedet har ingen oppgaver for det spillet, eller ingen ordliste for de brikkene.
denied-deal-not-ready = Oppgavene lages fortsatt. Prøv igjen om litt.
denied-round-fixed = Bare en runde som ikke har begynt, kan få andre valg.
denied-game-running = Fullfør spillet først.
denied-full = Det er fullt: { $most } kan være med.
denied-name-taken = Det navnet er opptatt her. Velg et annet.
denied-door-closed = Døren er stengt for nye.
denied-barred = Verten har fjernet deg fra dette arrangementet.
denied-not-entered = Bli med i arrangementet først.
denied-round-running = En runde pågår fortsatt. Avslutt den først.
denied-no-round = Ingen runde pågår.
denied-event-running = Arrangementet er ikke over ennå.
denied-members-only = Arrangementet er for medlemmene i en gruppe. Be en av dem om gruppens lenke.
denied-not-group-admin = Bare gruppens administratorer kan melde på et medlem. Be dem bli med fra sin egen enhet.
denied-too-few = En runde trenger minst to som spiller.
denied-schedule-fixed = Alle-mot-alle-turneringen har begynt og har ingen ledig plass. Sveitser og serie tar imot etternølere når som helst.
denied-no-round-to-sit-out = Det er ingen kommende runde å stå over.
denied-no-pairing = Arrangementet har ikke noe slikt spill mellom to.
denied-impossible-scores = Ingen spill ender med de to resultatene. Sjekk dem.
denied-unusual-scores = Et av resultatene er svært uvanlig, så det er ikke lagret ennå. Stemmer det?
denied-already-in = Den enheten har allerede en plass her.
denied-which-claim = Flere ber om den plassen. Svar den som har nummeret på skjermen sin.
denied-rated-seat = Plassen er i et spill med rating, og kan først gis videre når det er over.
denied-host-is-here = Verten har gjort noe de siste { $minutes } minuttene.

## The daily code

daily-title = Dagens kode
daily-tagline = Én kode om dagen for alle, og ett forsøk hver.
daily-waits = Dagens venter
daily-play = Spill dagens kode
daily-play-earlier = Spill denne dagens kode
daily-late-hint = En kode som påbegynnes etter dagen sin, teller verken for rekken din eller stillingen.
daily-to-today = Til dagens kode
daily-next = Neste kode om
daily-streak = Dager på rad
daily-streak-line = { $days ->
    [one] 1 dag på rad
   *[other] { $days } dager på rad
}
daily-see-standings = Se dagens stilling
daily-standings-hidden = Hvordan de andre gjorde det ville vært et hint, så du ser det når du har spilt.
daily-nobody = Ingen fullførte denne koden på dagen.
daily-by-guesses = Etter gjetninger
daily-by-skill = Uten flaks
daily-rule = Færrest gjetninger først, og så færrest bortkastede gjetninger mot optimalt spill.
daily-rule-skill = De som knekte den, bare etter bortkastede gjetninger mot optimalt spill.
daily-spread = Gjetninger alle trengte
daily-honour = En annen nettleser kan brukes til juks, så stillingen hviler på ære.
daily-handles = Bare spillere med brukernavn vises med navn.
daily-choose-handle = Velg et brukernavn
calendar-months = januar, februar, mars, april, mai, juni, juli, august, september, oktober, november, desember
calendar-weekdays = ma, ti, on, to, fr, lø, sø
calendar-date = { $day }. { $month } { $year }
calendar-hint = Trykk på en tidligere dag for å spille koden dens, utenfor rekken din.

## Challenges

challenge-title = Duell
challenge-make = Prøv koden min
challenge-hint = Ta en duell med venner om samme kode, og sammenlign rader etterpå.
challenge-own = Din duell
challenge-by = Duell med { $name }
challenge-play-first = Det spillet er blitt en duell. Spill den først, så åpnes gjennomgangen.
challenge-invitation = Knekk samme kode med samme innstillinger, og se så alles rader side om side.
challenge-link = Den som åpner denne lenken, spiller samme kode:
challenge-compare = Sammenlign med de andre
challenge-nobody-yet = Ingen andre er ferdige ennå. Denne siden står under «Mine spill».
challenge-own-code = Spill en ny kode

## Events

event-host = Lag et arrangement
event-tagline = Opptil { $most } personer knekker de samme kodene på hver sin telefon, mot én klokke.
event-host-hint = Du får en kode å dele og en side til projektoren. Du starter hver runde og trenger ikke å spille.
event-rounds = Runder
event-minutes = Minutter per runde
event-seconds = Sekunder per runde
event-open = Åpne arrangementet
event-named = Arrangement { $code }
event-join = Bli med
event-play-too = Spill med selv
event-waiting = Starter snart
event-round = Runde { $round } av { $rounds }
event-round-short = Runde { $round }
event-round-over = Runde { $round } av { $rounds } er over
event-round-ended = Runde { $round } er over
event-over = Arrangementet er over
event-moves-on = Denne siden går videre av seg selv.
event-to-board = Til brettet ditt
event-back = Tilbake til arrangementet
event-awaits-round = Koden og gjennomgangen din kommer når runden er over.
event-start = Start runde { $round }
event-stop = Avslutt runden nå
event-stop-cost = De som fortsatt gjetter, får ingen poeng for den.
event-stop-confirm = Ja, avslutt den
event-projector = Projektor
event-people = Deltakere, dør
event-download = Last ned stillingen (CSV)
event-done = Ferdige: { $done } av { $count }
event-reviews = Dine gjennomganger
event-plan = { $rounds ->
    [one] Én runde på { $time } min.
   *[other] { $rounds } runder på { $time } min.
}
event-rule = En kode knekt på første gjetning gir { $most } poeng, og hver gjetning til ett mindre. En som ikke knekkes, gir 0.
event-ties = Ved likhet vinner færrest bortkastede gjetninger mot optimalt spill, i rundene som ble knekt.
event-way-in = Skann dette, eller gå til { $site } og skriv romkoden:
event-best-game = Best spilt:
event-first-guesses = Første gjetninger
event-shape = Formet som
event-best-by-one-step = Best, sett én gjetning fram
event-door-open = Alle med koden kan bli med, også midt i en runde.
event-new-name = Nytt navn
event-rename = Endre
event-remove-cost = De går ut av stillingen og taper spill som pågår. Du kan slippe dem inn igjen. Steng døren for å holde ute en annen nettleser de har.
event-format = Format
event-where = Hvor det spilles
event-days = Dager
event-on-boards = På ekte brett
event-on-phones = På mobil
event-on-boards-hint = Du legger til spillerne og fører inn resultatene. Ingen trenger en enhet.
event-rated-label = Med rating, mellom spillere med brukernavn
event-join-as = Bli med som { $name }
event-invite-late = Inviter dem som kommer sent
event-state-running = Pågår
event-state-over = Over
event-all-games = Alle spill og runder
event-download-moves = Last ned alle trekk (CSV)
event-again = Igjen med de samme
event-to-sequel = Til neste arrangement
event-finish = Avslutt arrangementet her
event-finish-cost = Ingen flere runder spilles, og stillingen er endelig.
event-cancel = Avlys arrangementet
event-cancel-cost = Det slettes, og koden slutter å virke.
event-add-people = Legg til folk
event-add-title = Legg til folk uten enhet
event-add-names = Navn, ett på hver linje
event-add = Legg dem til
event-rest = Stå over neste runde
event-you-rest = Du står over neste runde.
event-you-left = Du har trukket deg. Resultatene dine står.
event-come-back = Spill videre likevel
event-withdraw = Trekk deg fra arrangementet
event-withdraw-cost = Ingen flere runder, men resultatene så langt står. Det går an å komme tilbake.
event-withdraw-confirm = Ja, trekk ut
event-host-gone = Er verten borte?
event-host-gone-hint = Verten har ikke gjort noe på { $minutes } minutter. Hvis { $needed } av dere ber om det, kan hvem som helst av dere starte runder og føre inn resultater som mangler. Så langt: { $votes }.
event-go-on = Fortsett uten verten
event-standing-in = Verten er borte, så hvem som helst av dere kan fortsette.
entrant-rest = La dem stå over neste runde
entrant-withdraw = De har gått
entrant-rests = står over
entrant-left = har gått
entrant-removed = fjernet
entrant-no-device = uten enhet
bad-plan-days-and-seconds = Oppgi dager eller sekunder, ikke begge deler.
bad-plan-days = En sveitserturnering kan ikke stå åpen i et antall dager. Velg en liga eller lekser.
bad-plan-needs-pairs = Bare sveitser og alle mot alle kan ha rating eller spilles på ekte brett.
bad-plan-rounds = I alle mot alle følger rundene av deltakerne, så ikke oppgi antall runder.
bad-plan-rated-on-boards = Spill på ekte brett kan ikke ha rating, siden resultatene tastes inn.
bad-plan-live-league = Alle spillene i en serie er åpne samtidig, så klokken må være av eller telle dager.

## Getting a place back

claim-title = Jeg har vært her på en annen enhet
claim-name = Navnet ditt her
claim-ask = Be om plassen min tilbake
claim-offer = Jeg er { $name }: be om plassen min tilbake
claim-waiting = Du har bedt om plassen til { $name }. Si dette nummeret til den som styrer, så de vet at det er deg:
claim-request = Noen ber om plassen til { $name }, med poengene. Skjermen deres viser { $number }.
claim-grant = Det er dem
claim-refuse = Avslå

## Tournaments

format-same-deal = Likt for alle
format-same-code = Samme kode
format-homework = Lekser
homework-tagline = Opptil { $most } personer spiller de samme rundene i eget tempo, innen et antall dager.
homework-plan = Runder: { $rounds }. Dager å spille dem på: { $days }. Du ser stillingen når du har spilt alle.
homework-start = Del ut leksene
homework-stop = Avslutt leksene nå
homework-play = Spill runde { $round } av { $rounds }
homework-done = Du har gjort alt.
event-round-rules = Valg for hver runde
event-round-rules-hint = En runde som ikke har begynt, kan få andre valg. De gjelder fra den runden, til en senere har sine egne.
event-round-rules-save = Bruk fra runde { $round }
event-rules-from = Fra runde { $round }: { $rules }
format-swiss = Sveitser
format-round-robin = Alle mot alle
format-league = Serie
swiss-tagline = En klubbkveld for opptil { $most }. Hver runde setter opp dem med like mange poeng, og ingen slås ut.
round-robin-tagline = Opptil { $most } møter alle de andre én gang, runde for runde.
league-tagline = Opptil { $most } møter alle de andre én gang, i sitt eget tempo. Alle spill er åpne fra starten.
tournament-points = Seier eller frirunde gir 1 poeng, og uavgjort ½.
tournament-ties-spread = Ved likhet avgjør samlet margin. Frirunde eller walkover teller { $spread }.
tournament-ties-buchholz = Ved likhet avgjør Buchholz, summen av motstandernes poeng.
tournament-round-time = Minutter per runde: { $time }.
tournament-no-show = Den som ikke gjør sitt første trekk på { $minutes } minutter, eller før klokken går ut, taper.
tournament-unfinished = Et spill som ikke er ferdig ved slutten, tapes av den som aldri møtte, ellers av den som har brukt mest tid.
tournament-unplayed-on-boards = Et spill uten resultat ved slutten tapes av begge, til verten retter det.
tournament-rated = Spill mellom to som har brukernavn, får rating.
tournament-your-games = Spillene dine
tournament-drawn = Uavgjort
tournament-their-move = Motstanderens tur
tournament-you-start = Du begynner
tournament-they-start = Motstanderen begynner
code-skill-note = Bortkastede gjetninger er mot optimalt spill, i snitt per spill.
words-skill-note = Briljans er andelen av poengene i de beste leggene som en spiller fant, uansett brikker.
hex-skill-heading = Tapt sjanse
hex-skill-note = Tapt sjanse er hvor mye av vinnersjansen et trekk ga bort i snitt, ifølge gjennomgangen.
league-start = Start serien
league-stop = Avslutt serien nå
league-open-until = Åpen til { $time }
league-days = Dager å spille på: { $days }.
league-calendar = Legg i kalenderen min
league-ends = { $name } slutter
league-withdraw-cost = Alle uferdige spill tapes. Resultatene så langt står.
pairings-title = Oppsett
pairings-none = Denne runden er ikke satt opp ennå.
pairings-who-starts = Det første navnet begynner.
pairings-bye = Frirunde
pairings-bye-point = Et gratis poeng
pairings-watch = Se på
pairings-your-board = Du spiller på brett { $board }.
results-enter = Før inn resultatene
results-correct = Rett
results-decide = Stopp det og før inn et resultat
results-won = { $name } vant
results-save = Lagre
results-save-anyway = Ja, lagre det som det er
results-tries-hint = Gjetningene hver trengte, eller 0 for en kode som ikke ble knekt.
results-absent = Møtte ikke
results-both-absent = Begge
results-no-number = Et resultat er et helt tall, og det er ikke «{ $typed }».
crosstable-title = Krysstabell
crosstable-hint-swiss = Poengene i hver runde, og med liten skrift motstanderens rad.
crosstable-hint-round-robin = Hver rads poeng mot spilleren med det nummeret.
crosstable-hint-same-deal = Rundens nummer fører til projektorsiden.
crosstable-hint-reviews = Trykk på et resultat for gjennomgangen.

## Groups

group-noun = Gruppe
groups-own = Gruppene dine
group-found = Start en gruppe
group-tagline = For en familie, en klasse eller en klubb. Se hvem som har spilt i dag og hvem som leder uken, og hold arrangementer sammen.
group-limits = Andre blir med via en lenke, med bare et navn. En gruppe rommer { $members }, og du kan være med i { $groups } grupper.
group-title = Gruppens tittel
bad-title-empty = Gi gruppen en tittel.
bad-title-long = En tittel har høyst { $most } tegn.
group-ask = Be om å bli med
group-asked = Du har bedt om å bli med. En admin vil svare.
group-join-hint = Medlemmene ser navnet ditt, poengene dine og om du har spilt i dag, og kan se på spillene dine.
group-asks = { $name } ber om å bli med.
group-let-in = Slipp inn
group-whats-on = Hva skjer
group-earlier-events = Tidligere arrangementer
group-period = Periode
group-week = Uke
group-month = Måned
group-all-time = Totalt
group-by-results = Etter resultat
group-today = I dag
group-no-leader = Ingen har poeng ennå
group-members = { $count ->
    [one] 1 medlem
   *[other] { $count } medlemmer
}
group-leads-week = { $names } leder uken
group-leads-month = { $names } leder måneden
group-leads-all = { $names } leder totalt
group-won-week = { $names } vant forrige uke.
group-won-month = { $names } vant forrige måned.
group-played-today = Har spilt i dag: { $played } av { $count }
group-today-hidden = Dagens poeng legges til når du har spilt.
group-rule = I hver dagsoppgave og hvert av gruppens arrangementer får du 1 poeng for å spille og 1 for hvert medlem du slår.
group-rule-skill = Her slår du dem som gjennomgangene våre viser at du spilte bedre enn.
group-your-score = Du mot dem:
group-play = Spill
group-play-with = Spill med { $name }
group-head-to-head = Mot de andre
group-no-games = Ingen spill mot et annet medlem ennå.
group-download = Last ned gruppens spill
group-leave = Forlat gruppen
group-leave-cost = Poengene dine her slettes. Gruppen består så lenge den har et medlem.
group-leave-confirm = Ja, forlat den
group-admin = admin
group-make-admin = Gjør dem til admin
group-unmake-admin = Ikke lenger admin
group-share-role = Gjør én til til admin, som kan gi deg plassen tilbake om du mister denne enheten.
group-admins-away = Ingen admin har vært her på { $days } dager.
group-take-over = Bli admin
group-remove-cost = De kan ikke lenger se gruppen. Du kan slippe dem inn igjen, med poengene.
group-retitle = Endre tittelen
group-door = Hvem kan bli med via lenken
group-door-open = Alle
group-door-approved = Om godkjent
group-door-closed = Ingen
group-none = Det finnes ingen slik gruppe. Sjekk lenken.
group-members-only = Bare gruppens medlemmer kan gjøre det.
group-admins-only = Bare gruppens adminer kan gjøre det.
group-barred = En admin har fjernet deg fra gruppen, eller avslått deg.
group-too-many = En spiller kan være med i { $most } grupper. Forlat en først.
group-nobody = Gruppen har ingen med det navnet.
group-last-admin = En gruppe trenger en admin. Gjør noen andre til admin først.
group-admin-is-here = En admin har vært her de siste { $days } dagene.

## Hex

hex-title = Mørk Hex
hex-tagline = Bind sammen de to kantene dine uten å se motstanderens steiner.
hex-tagline-abrupt = I mørket, og et treff avslutter turen din.
hex-tagline-open = Forbind de to kantene dine før den andre.
hex-tagline-rex = Den som forbinder sine egne kanter, taper.
hex-variant-abrupt = Brå Mørk Hex
hex-variant-open = Åpen Hex
hex-variant-rex = Rex
hex-red = Rød
hex-blue = Blå
hex-robot-low = Småstein
hex-robot-middle = Flint
hex-robot-top = Granitt
hex-rule-variant = Spill
hex-rule-size = Brett
hex-rule-swap = Bytte (Hex og Rex)
hex-rule-first = Hvem begynner
hex-size-learners = { $size } (nybegynnere)
hex-first-random = Loddtrekning
hex-first-you = Du
hex-first-computer = Datamaskinen
hex-first-host = Verten
hex-first-guest = Gjesten
hex-aim-red = Du er Rød: forbind topp og bunn.
hex-aim-blue = Du er Blå: forbind venstre og høyre.
hex-aim-red-rex = Du er Rød: ikke forbind topp og bunn.
hex-aim-blue-rex = Du er Blå: ikke forbind venstre og høyre.
hex-board = Brettet
hex-free-cells = Felter som ser ledige ut
hex-cells = Ruter
hex-words-size = Feltene går fra a1 øverst til venstre til { $last }.
hex-legend-last = Siste trekk sett
hex-legend-found = Funnet ved treff
hex-legend-chain = Kjeden
hex-type = Skriv et felt, for eksempel c3
hex-type-short = eller skriv c3
hex-confirm = Legg stein
hex-drag = Dra brettet hvis det ikke får plass.
hex-swap-short = Bytt
hex-swap = Bytt: overta Røds stein
hex-counts = steiner { $stones }, treff { $hits }
hex-stone-count = { $count ->
    [one] 1 stein
   *[other] { $count } steiner
}
hex-played = { $by } spilte { $cell }.
hex-played-hidden = { $by } la en skjult stein.
hex-hit = Treff! { $by } fant en stein på { $cell }.
hex-hit-hidden = { $count ->
    [one] { $by } traff en stein.
   *[other] { $by } traff { $count } steiner.
}
hex-swapped = { $by } byttet og overtok den første steinen.
hex-spectator-dark = Tilskuere ser ingen steiner mens spillet pågår.
hex-still-covered = De skjulte steinene vises i reprisen.
hex-end-joined = { $winner } har bundet sammen kantene sine.
hex-end-joined-rex = { $loser } bandt sammen kantene sine og tapte.
hex-end-resigned = { $loser } ga opp.
hex-end-time = { $loser } gikk tom for tid.
hex-end-forfeit = { $loser } tapte på walkover.
hex-end-removed = { $loser } ble fjernet fra spillet.
hex-end-declared = { $winner } vant.
hex-end-none = Filen slutter før spillet er avgjort.
hex-end-cancelled = Spillet ble avlyst før begge hadde trukket.
hex-end-called-off = Spillet ble avlyst.
hex-out-of-turn = Det er den andre spillerens tur.
hex-over = Spillet er allerede slutt.
hex-bad-cell = Trykk på et felt først, eller skriv bokstaven og tallet, for eksempel c3.
hex-off-board = { $cell } er utenfor brettet, som går fra a1 til { $last }.
hex-taken = Det ligger allerede en stein på { $cell }.
hex-no-swap = Dette spillet har ikke bytte.
hex-late-swap = Bytte går bare an som svar på den første steinen.
hex-replay-title = { $variant }: reprise
hex-steps = Bla gjennom spillet
hex-step-first = Start
step-back = Forrige trekk
step-on = Neste trekk
hex-step-last = Slutt
hex-step-count = Trekk { $ply } av { $plies }.
hex-eyes-of = Som { $colour }
hex-eyes-all = Vis alt
hex-jump = Gå til trekk
hex-jump-go = Vis
hex-winner = vinner
hex-download = Last ned som SGF
hex-notes-title = Kommentarer og varianter
hex-notes-here = Fra filen
hex-notes-instead = I stedet for trekk { $number }:
hex-notes-abridged = Noen av filens kommentarer eller varianter er utelatt, både her og i nedlastingen. De fikk ikke plass i en lenke, eller kunne ikke spilles som andre trekk i dette partiet. Ta vare på originalfilen.
hex-new-game = Nytt spill
hex-graph-title = Vinnersjanser
hex-graph-label = Røds vinnersjanse, trekk for trekk
hex-chance-now = Her: Rød { $red } %, Blå { $blue } %.
hex-swing-move = Trekk { $number }
hex-swing = Det kostet { $points } prosentpoeng; datamaskinen foretrekker { $better }.
hex-swing-invites-swap = En så sterk første stein kan overtas med et bytte.
hex-headline-dark = Skjulte steiner du fant: { $hits } av { $stones }.
hex-headline-swing = Trekk { $number } kostet deg mest. Datamaskinen foretrekker { $better }.
hex-headline-invites-swap = Den første steinen kostet deg mest: en så sterk kan overtas med et bytte. Datamaskinen foretrekker { $better }.
hex-headline-steady = Ingen av spillets største feil var dine.
hex-graph-hint = Dette er datamaskinens raske anslag.
hex-graph-no-swap = Partiet vurderes uten bytteregelen.
hex-graph-hurried = Tiden var knapp, så de er grovere enn vanlig.
hex-dark-title = Hva hver kunne vite
hex-dark-graph-label = Hver spillers vinnersjanse ved egne trekk, slik de kunne regne den ut
hex-dark-hint = Linjene er hver spillers vinnersjanse, sett fra deres side. Et trekk vurderes ut fra det man kunne vite, og flaks telles for seg. Dette er grove anslag. Gå tilbake for å se hvert trekk.
hex-heat = Skyggen viser hvor { $other } trolig hadde steiner, ut fra det { $own } visste.
hex-heat-robot = Skyggen viser hvor { $name } trodde at { $other } hadde steiner.
hex-ghosts = Ringene viser hvor de faktisk lå.
hex-try-chance = Vinnersjansen var { $chance } %.
hex-try-preferred = Det er datamaskinens eget valg.
hex-try-as-good = Datamaskinen foretrekker { $better }, som er omtrent like godt.
hex-luck-hit = Ruten var opptatt, noe som var { $chance } % sannsynlig. Flaks: { $luck } poeng.
hex-luck-free = Ruten var ledig, noe som var { $chance } % sannsynlig. Flaks: { $luck } poeng.
hex-choices-good = Alle forsøkene var godt valgt.
hex-choices-slips = { $count ->
    [one] Ett forsøk kunne vært bedre valgt.
   *[other] { $count } forsøk kunne vært bedre valgt.
}
hex-luck-good = Alt i alt hjalp flaksen.
hex-luck-even = Flaks betydde lite.
hex-luck-bad = Alt i alt ble det uflaks.
hex-worst-choices = Dårligste valg
hex-worst-luck = Verste uflaks
hex-unlucky-hit = Det lå en stein der
hex-unlucky-free = Et treff hadde vært bedre
hex-points = ({ $points } prosentpoeng)
hex-passed = { $by } passet.
hex-dark-pass = I et mørkt parti kan man ikke passe.
hex-too-long = Et parti har høyst { $most } trekk, pass medregnet.
hex-swapped-sides = Spillerne byttet farge etter den første steinen.
hex-study = Analysebrett
hex-study-tagline = Prøv varianter, med datamaskinens beste trekk
hex-study-title = Analyse: { $variant }
hex-study-here = Analyser denne stillingen
hex-study-to-move = Trykk på en rute for { $colour }.
hex-study-pass = Pass
hex-study-best = Datamaskinens trekk
hex-study-proved = Bevist: { $colour } vinner med beste spill.
hex-study-wins = vinner, bevist
hex-study-loses = taper, men holder ut
hex-study-chance = vinner { $chance } %
hex-study-hint = Tallene på brettet er sjansene til den som skal trekke. De er raske anslag, og tar ikke hensyn til bytte.
hex-study-play-on = Spill videre som { $colour } mot
hex-study-new = Et tomt brett
hex-study-numbers = Numre
hex-study-set-up = Sett opp
hex-study-placing = Legg steiner for { $colour }.
hex-study-clearing = Trykk på steiner for å fjerne dem.
hex-study-next-mover = { $colour } har neste trekk.
hex-study-clear = Fjern
hex-study-give-turn = La { $colour } trekke
hex-study-done = Ferdig
hex-study-main-line = Ventet fortsettelse
hex-study-swap = Hvis bytteregelen gjelder, er et bytte bedre enn alle disse.
hex-study-winning-cells = { $colour } trenger bare de skyggelagte rutene, og vinner selv om { $other } får alle de andre.
hex-study-connections = Forbindelser
hex-study-connections-hint = En strek binder sammen det som ikke kan skilles, så lenge eieren svarer på hvert trekk på prikkene.
hex-study-no-connections = Ingen forbindelse er bevist her ennå.
hex-study-moves = Trekk og varianter
hex-study-forks = Fortsetter med:
hex-study-promote = Gjør til hovedvariant
hex-study-remove = Slett fra dette trekket
hex-study-keep = Ta vare på analysen
hex-study-keep-hint = Sidens adresse rommer alle varianter og kommentarer, så et bokmerke tar vare på dem. Tilbake-knappen i nettleseren angrer enhver endring.
hex-study-cut-link = Lenken er skadet eller avkuttet. Kopier hele, eller åpne analysens SGF-fil.
hex-step-set-up = Oppsett
hex-step-forfeit = Gir opp
hex-comment = Kommentar
hex-comment-add = Skriv en kommentar
hex-comment-change = Endre kommentaren
hex-comment-save = Lagre kommentaren
hex-notes-more = Analysebrettet har flere varianter herfra.
hex-full-steps = Det er plass til { $most } trekk og oppsatte steiner til sammen.
hex-full-variations = Det er plass til { $most } varianter. Slett en først.
hex-full-comments = Det er plass til omtrent { $most } bokstaver med kommentarer til sammen. Kort ned denne eller en annen.
hex-first-stones = Første steiner å bytte
hex-first-stones-tagline = Et kart for hver brettstørrelse
hex-first-stones-hint = Med bytteregelen bør du overta en første stein som er mørk her, og selv åpne med en som ligger nær 50. Trykk på en rute for å analysere den.
hex-first-stones-all-behind = På dette brettet ligger den som har første stein alltid under, så bytt aldri, og åpne selv med det høyeste tallet. Trykk på en rute for å analysere den.
hex-first-stones-solved = Dette brettet er løst, og de mørke steinene er de som vinner med perfekt spill. Er tallet lavt, er seieren vanskelig å finne.
hex-first-stones-figures = Et tall er datamaskinens anslag av sjansen til den som ender med steinen, og ✓ og ✗ er bevist. Mellom sterke spillere betyr en stein mer enn tallene sier, særlig på et stort brett.
hex-first-swap = Bytt
hex-first-even = Jevn
hex-first-leave = La ligge
hex-record-won = Dine siste partier: { $won } vunnet av { $count }.
hex-record-against = Mot
hex-record-people = Mennesker
hex-record-lately = I det siste
hex-record-lost = I snitt senker et av trekkene dine vinnersjansen med { $points } prosentpoeng.
hex-record-bars = Hver søyle er dette tapet i ett parti, og lavere er bedre.
hex-hexworld = Åpne hos HexWorld
hex-line-size = Det angir ikke et kvadratisk brett fra 3×3 til 19×19.
hex-line-commas = Lenken har mer enn to kommaer, så den er ikke en rekke trekk.
hex-line-bad-cell = En rute er en bokstav og et tall, som c3.
hex-line-move = Trekk { $number }: { $cause }
hex-list-bad-move = «{ $text }» er verken en rute som c3, «swap», «pass» eller «resign».
hex-list-misnumbered = Tallet { $found } står der { $expected } skulle stått. Mangler det et trekk?
hex-list-needs-size = For et annet brett begynner du listen med størrelsen, som 13x13.
hex-from-unfit = Bare et åpent parti mot datamaskinen kan starte fra en stilling, og bare fra en som ikke alt er vunnet.
hex-drill = Finn gevinsten for { $colour }
hex-daily-title = Dagens Hex
hex-puzzles = Hex-oppgaver
hex-puzzles-tagline = Finn vinnertrekket i tre stillinger, den siste i mørket. Du får ett forsøk på hver, og ett poeng for hver gevinst.
hex-puzzle-task = Den må slå ethvert forsvar.
hex-puzzle-task-dark = { $count ->
    [one] Én stein er skjult. Vinn uansett hvor den ligger. Etter et treff prøver du igjen.
   *[other] { $count } steiner er skjult. Vinn uansett hvor de ligger. Etter et treff prøver du igjen.
}
hex-puzzle-next = Neste stilling
hex-puzzle-again = Prøv igjen
hex-puzzle-swap = Byttet
hex-puzzle-wins = { $answer } vinner.
hex-puzzle-wins-dark = { $answer } vinner, uansett hva som er skjult.
hex-puzzle-good = { $answer } er blant datamaskinens beste trekk.
hex-puzzle-loses = { $answer } taper: { $by } svarer { $reply }.
hex-puzzle-loses-dark = { $answer } taper hvis { $count ->
    [one] den skjulte steinen
   *[other] de skjulte steinene
} ligger på { $hidden }: { $by } svarer { $reply }.
hex-puzzle-worse = { $answer } er svakere: { $by } kan svare { $reply }.
hex-puzzle-right = { $count ->
    [one] Riktig trekk er { $answers }, i grønt.
   *[other] De riktige trekkene er i grønt: { $answers }.
}
hex-puzzle-also = Også riktig: { $answers }.
hex-puzzle-unproved = Denne stillingen er for stor til å bevises. Alle trekk som datamaskinen holder nær sitt beste, teller som riktige.
hex-lesson-edges = Forbind kantene
hex-lesson-edges-text = Du er Rød, og vinner med en kjede av nabosteiner mellom de to røde kantene. Trykk på feltet som fullfører din.
hex-lesson-edges-why = Se etter feltet som berører begge delene av kjeden din.
hex-lesson-blocking = Blokkering
hex-lesson-blocking-text = Nå er du Blå, og Rød er én stein fra å vinne. Bare én kjede kan krysse brettet, så en god blokkering bygger også din.
hex-lesson-blocking-why = Ta feltet som Rød trenger.
hex-lesson-bridges = Broer
hex-lesson-bridges-text = To steiner med to ledige naboer felles danner en bro: blir den ene tatt, tar du den andre. Lag to broer med én stein, som Rød.
hex-lesson-bridges-why = Finn feltet som ligger en bro unna begge steinene dine.
hex-lesson-saving = Redd broen
hex-lesson-saving-text = Blå har nettopp gått inn i broen din fra d2 til c4. Den holder bare hvis du svarer straks.
hex-lesson-saving-why = Med begge feltene kutter Blå broen.
hex-lesson-ladders = Stiger
hex-lesson-ladders-text = Når du løper langs en kant og Blå blokkerer hvert steg, er det en stige. Den vinner hvis den møter en av dine steiner, som på f5. Press på, som Rød.
hex-lesson-ladders-why = Hvert steg må berøre kjeden din og true kanten.
hex-lesson-templates = Kantmaler
hex-lesson-templates-text = En stein på tredje rad kan ikke holdes fra kanten så lenge de prikkede feltene og c6 er ledige. Blå har prøvd c6. Hold d4 forbundet, som Rød.
hex-lesson-templates-why = Se etter en bro fra d4 som også er en bro til kanten.
hex-lesson-swap = Byttet
hex-lesson-swap-text = Det er en fordel å begynne, så Blå kan overta den første steinen i stedet for å trekke. Du er Blå, og Rød har begynt i midten.
hex-lesson-swap-why = Midten vinner for den som har den.
hex-lesson-hits = Treff
hex-lesson-hits-text = I mørk Hex ser du bare steinene du har truffet, og etter et treff prøver du igjen. Blå har én skjult stein. Vinn som Rød, uansett hvor den ligger.
hex-lesson-hits-why = Lukk broen nå: én stein kan ikke sperre begge feltene.
hex-lesson-dark = Spill i mørket
hex-lesson-dark-text = For hver stein du legger, får Blå skjule en til, så lukk det smaleste gapet først. Blå har én skjult stein. Vinn som Rød, uansett hvor den ligger.
hex-lesson-dark-why = To steiner kan kutte en bro, men ikke de tre veiene dine til kanten.
hex-import-title = Åpne en fil eller lenke
hex-import-tagline = Spill av et parti fra et annet nettsted
hex-import-hint = En SGF-fil på høyst 1 MB fra HexGui, Little Golem, PlayHex eller dette nettstedet, en lenke til HexWorld eller analysebrettet, eller en liste med trekk som «11x11 c3 swap d2». Den lagres ikke: lenken til reprisen inneholder trekkene.
hex-import-no-game = Dette er verken SGF, en lenke eller en liste med trekk som «c3 swap d2».
hex-import-other-link = Bare lenker til HexWorld eller analysebrettet kan leses. Last ned partiet som SGF, og åpne filen.
hex-import-chess = Dette ser ut som et parti sjakk, ikke hex.
hex-import-words = Dette ser ut som et parti Ord, ikke hex.
hex-sgf-too-many = Bare de første { $most } partiene i en fil leses. Lagre resten i en annen.
hex-sgf-go = Dette ser ut som go. Et hexparti har GM[11].
hex-sgf-dark-setup = Steiner kan ikke settes opp i et mørkt parti.
hex-sgf-too-deep = Variantene ligger i mer enn { $most } nivåer.
hex-sgf-not-sgf = Dette er ikke SGF, der et parti begynner med «(;».
hex-sgf-unclosed = Filen slutter før en avsluttende «{ $bracket }».
hex-sgf-unexpected = «{ $text }» hører ikke hjemme her.
hex-sgf-other-game = GM[{ $text }] er et annet spill. Hex er GM[11].
hex-sgf-other-event = Dette er et parti { $game }, ikke hex.
hex-sgf-bad-size = SZ[{ $text }] er ikke et brett fra 3×3 til 19×19.
hex-sgf-bad-cell = «{ $text }» er ikke et felt.
hex-sgf-bad-player = PL[{ $text }] er verken B eller W.
hex-sgf-bad-swap-rule = SW[{ $text }] er verken «on» eller «off».
hex-sgf-false-hit = { $cell } står som et treff, men der ligger ingen skjult stein.
hex-guide-aim = To spillere legger en stein etter tur. Rød begynner og vil ha en kjede fra topp til bunn; Blå vil ha en fra venstre til høyre. Et hjørne hører til begge kantene sine. Steiner flyttes aldri, og det blir aldri uavgjort.
hex-guide-example = Rød har vunnet, med en kjede mellom de to røde kantene. Røds steiner har en prikk, og Blås har en ring.
hex-guide-move = Trykk på et felt og bekreft, eller skriv navnet, for eksempel c3. Et stort brett kan dras.
hex-guide-dark = Du ser ikke motstanderens steiner. Prøv et felt som ser ledig ut. Ligger det en stein der, er det et treff: du ser den fra da av, og prøver igjen. Eieren får vite at du traff en stein, men ikke hvilken.
hex-guide-abrupt = Det samme, men et treff avslutter turen din.
hex-guide-open = Alle ser alle steinene. Det er en fordel å begynne, så Blå kan svare på den første steinen med å bytte: den speiles om den lange diagonalen og blir blå, og Rød trekker igjen.
hex-guide-rex = Åpen Hex snudd på hodet: den som binder sammen sine egne kanter, taper.

## Words

words-title = Ord
words-with-tiles = Ord ({ $set } brikker)
words-tagline = Et kryssordspill med brikker, der hvert trekk blir gjennomgått.
words-robot-low = Elev
words-robot-middle = Lesehest
words-robot-top = Professor
words-rule-tiles = Brikker
words-tiles-en = Engelske
words-tiles-nb = Norske
words-tiles-sv = Svenske
words-tiles-da = Danske
words-rule-unknown = Ukjent ord
words-unknown-retry = Prøv igjen
words-unknown-lose-turn = Koster turen
words-challenge-single = Kan utfordres, uten risiko
words-challenge-points = Kan utfordres, med { $points } poeng på spill
words-challenge-per-word = Kan utfordres, med { $points } poeng per ord på spill
words-challenge-own-points = Kan utfordres, med { $points } av egne poeng på spill
words-challenge-double = Kan utfordres, med turen på spill
words-rule-overtime = Overtid, til 10 poeng minuttet
words-tournament-options = Turneringsinnstillinger
words-preset-tournament = Turnering: 25 min
words-challenge = Utfordre { $words }
words-challenge-confirm = Ja, utfordre
words-challenge-is-free = Er et ord ukjent, tas trekket av. Tar du feil, koster det ingenting.
words-challenge-costs-points = Er et ord ukjent, tas trekket av. Tar du feil, får den som la det { $points } poeng.
words-challenge-costs-own = Er et ord ukjent, tas trekket av. Tar du feil, mister du { $points } poeng.
words-challenge-costs-turn = Er et ord ukjent, tas trekket av. Tar du feil, mister du turen.
words-accept = Godta { $word } og avslutt spillet
words-nothing-to-challenge = Det er ikke noe trekk å utfordre.
words-must-answer = Det siste trekket avslutter spillet. Godta eller utfordre det.
words-awaits-answer = Siste trekk avslutter spillet når { $name } godtar det. Det kan også bli utfordret.
words-overtime-so-far = (tid −{ $points })
words-no-list = Denne tjeneren har ingen ordliste for disse brikkene.
words-list-built-in = Ordliste: den innebygde engelske, fra Wordnik og SCOWL.
words-list-supplied = Ordliste: { $name } ({ $set }).
words-list-unfit = De fleste ordene i dette spillet står ikke i den listen. Ble det spilt på et annet språk, betyr vurderingene ingenting.
words-no-list-remedy = Den som driver den, kan legge til en med --word-list { $key }=FIL.
words-points = { $points } poeng
words-tile-count = { $count ->
    [one] { $count } brikke
   *[other] { $count } brikker
}
words-has-left = ute av spillet
words-bag = Pose
words-blank = blank
words-mark-letter = { $times ->
    [2] DB
   *[3] TB
}
words-mark-word = { $times ->
    [2] DO
   *[3] TO
}
words-double-letter = dobbel bokstav
words-triple-letter = trippel bokstav
words-double-word = dobbelt ord
words-triple-word = trippelt ord
words-board-empty = Brettet er tomt.
words-board-holds = Brettet: { $words }.
words-rack-holds = Stativet: { $tiles }.
words-start-square = Ruten der ordet begynner
words-across = Vannrett
words-down = Loddrett
words-word = Trykk brikker, eller skriv
words-word-label = Hele ordet. Eller med rute: 8H ORD vannrett, H8 ORD loddrett
words-entry-hint = Trykk på en rute og så på brikkene dine. Trykk på ruten igjen for å snu.
words-show = Vis
words-either-way = Den veien som passer
words-no-square = Ingen rute
words-tap-a-square = Trykk på ruten for den første brikken.
words-bare-blank = Velg en bokstav for den blanke brikken.
words-clear = Ta tilbake
words-move = Flytt ordet
words-arrange = Sorter slik
words-try-out = Prøv et trekk mens du venter
words-bingo-bonus = bingo { $points }
words-blanks = { $count ->
    [one] en blank
   *[other] { $count } blanke
}
words-too-few = Det krever { $needed } × { $tile }, og du har { $held }.
words-shuffle = Stokk brikkene
words-confirm = Legg { $word } for { $points }
words-would-score = { $word } ville gitt { $points }.
words-choose-blank = Velg hvor den blanke skal ligge
words-exchange-or-pass = Bytt eller meld pass
words-exchange-hint = Trykk på brikkene du vil levere tilbake. Det koster turen.
words-exchange = Bytt disse brikkene
words-pass = Meld pass
words-pass-cost = Du får ingen poeng denne turen.
words-pass-ends-game = Denne passen avslutter spillet, og brikkene på hvert stativ trekkes fra.
words-pass-confirm = Ja, meld pass
words-headline = Du fikk { $share } % av det de beste trekkene ville gitt.
words-unseen = Brikker du ikke har sett
words-unseen-hint = I posen og hos de andre: { $count }. Vokaler: { $vowels }. ? er en blank.
words-moves = Trekk
words-news-played = { $name } la { $word } på { $square } for { $points }.
words-news-lost-turn = { $name } mistet turen på et ukjent ord.
words-news-exchanged = { $count ->
    [one] { $name } byttet én brikke.
   *[other] { $name } byttet { $count } brikker.
}
words-news-passed = { $name } meldte pass.
words-news-taken-off = { $word } ble utfordret og tatt av, så { $name } mistet den turen.
words-news-upheld = Trekket til { $name } ble utfordret, og står.
words-news-bonus = Trekket til { $name } ble utfordret, og står: { $points } poeng til.
words-news-lost-challenge = { $name } utfordret et gyldig trekk og mistet turen.
words-news-challenge-penalty = { $name } utfordret et gyldig trekk og mistet { $points } poeng.
words-act-lost-challenge = Feil utfordring
words-news-left = { $name } er ute av spillet.
words-unknown = { $words } står ikke i ordlisten.
words-cost-the-turn = Det kostet deg turen.
words-challenged-off = Legget ditt ble utfordret og tatt av.
words-nothing-to-exchange = Velg minst én brikke å bytte.
words-bag-too-low = Brikker kan bare byttes så lenge det er minst 7 i posen.
words-unreadable = Trykk på ruten der ordet begynner, eller skriv den: 8H ORD går vannrett og H8 ORD loddrett.
words-no-such-letter = «{ $letter }» er ikke en bokstav på disse brikkene.
words-off-board = Ordet går utenfor brettet.
words-clash = På { $square } ligger allerede { $letter }. Skriv hele ordet, med bokstavene på brettet.
words-nothing-at = Et punktum står for en brikke på brettet, men { $square } er tom.
words-no-tile = Det legger ingen ny brikke på brettet.
words-too-many-tiles = Det krever mer enn 7 brikker.
words-one-letter = Et ord har minst to bokstaver.
words-off-centre = Det første ordet må dekke stjernen, H8.
words-apart = Ordet må berøre en brikke på brettet.
words-not-on-rack = Stativet mangler { $tiles }.
words-look-up = Slå opp i { $dictionary }

## The review of Words

words-brilliance = Briljans
words-brilliant = Briljant
words-strong = Sterkt
words-solid = Solid
words-fair = Brukbart
words-missed = Tapt sjanse
words-oversight = Tabbe
words-unrated = Ikke vurdert
words-statistics = Statistikk
words-graph = Poengene etter hvert trekk. Tallene står i trekklisten.
words-turning-point = Trekket som avgjorde
words-chances-graph = Vinnersjansen etter hvert trekk. Tallet står på trekkets egen side.
words-chance-of = Sjansen for at { $name } vinner
words-costly = Det som kostet mest
words-cost = Trekket ga { $made } % vinnersjanse, og det beste { $best } %.
words-none-costly = Ingen trekk ga bort mye av vinnersjansen.
words-cost-little = Det betyr lite for vinnersjansen, som er { $chance } %.
words-looking-ahead = Med blikket fremover
words-engine-agrees = Maskinen fant ikke noe som er klart bedre. Vinnersjansen er { $chance } %.
words-step-through = Gå gjennom riktig sluttspill
words-right-line = Riktig sluttspill fra trekk { $number }
words-ends-won = seier med { $points }
words-ends-drawn = uavgjort
words-ends-lost = tap med { $points }
words-best-line-ends = Med beste spill fra begge blir det { $outcome }.
words-made-line-ends = Etter dette trekket blir det { $outcome }.
words-not-proved = Søket tok slutt før det var bevist.
words-best-choice = Beste valg
words-verdict-costly = Kostbart
words-verdict-decisive = Kostet seieren
words-verdict-phony = Ikke i listen
words-verdict-spread = Tapte poeng
words-coach-spread = Med beste spill til slutt var { $play } { $points } bedre.
words-result-stands = Trekket endrer ikke hvem som vinner, bare med hvor mye.
words-coach-better = Ser man fremover, var { $play } bedre: Det ga { $best } % vinnersjanse, og dette trekket { $made } %.
words-best-move = Det beste trekket
words-best-listed-play = Flest poeng med ord fra listen vår
words-show-on-board = Vis på brettet
words-not-played-out = Spillet ble ikke spilt ferdig. Etter siste trekk var sjansen for at { $name } vinner { $chance } %.
words-by-skill = { $name } kom best ut mest på grunn av dyktighet.
words-by-luck = { $name } kom best ut mest på grunn av flaks.
words-by-both = { $name } kom best ut på grunn av både dyktighet og flaks.
words-swing-parts = Spillernes valg flyttet sjansen for at { $name } vinner med { $choices } prosentpoeng, og brikkene de trakk med { $draws }.
words-swing-unstudied = { $count ->
    [one] Ett trekk kunne ikke studeres, og regnes med brikkene.
   *[other] { $count } trekk kunne ikke studeres, og regnes med brikkene.
}
words-line-start = Før
words-line-end = Sluttresultat
words-study = Analysebrett
words-study-tagline = De beste trekkene i enhver stilling
words-study-here = Analyser denne stillingen
words-study-last = Analyser den siste stillingen
words-study-standing = Poeng: { $scores }. I posen: { $bag }.
words-study-move = Trekk
words-study-score = Poeng
words-study-equity = Verdi
words-study-chance = Vinner
think-longer = Tenk lenger
words-study-hint = Verdien er poengene pluss det brikkene du beholder er verdt. En sjanse med ~ er et anslag. Legg et hvilket som helst trekk for å få det vurdert, -ABC for et bytte, eller - for pass.
words-study-weighed = Poeng { $score }, verdi { $equity }. Det vinner { $chance } %, og det beste trekket { $best } %.
words-study-bad-exchange = Et bytte nevner brikker du har, og krever sju i posen.
words-study-next = Gjør dette trekket, og gå videre
words-study-play-on = Spill videre mot en robot
words-study-play-on-hint = Du får disse brikkene. Partiet er trening.
words-study-edit = Endre stillingen
words-from-unfit = Bare en stilling med to spillere kan spilles videre, og bare mot en robot.
words-cgp-rows = Et brett har 15 rader skilt med /, og dette har { $count }.
words-cgp-row-length = Rad { $row } har ikke 15 ruter.
words-cgp-letter = «{ $letter }» er ikke en bokstav blant disse brikkene.
words-cgp-no-rack = Hver spiller må ha brikker. Skriv inn brikkene til den som er i trekket.
words-cgp-long-rack = En spiller har høyst 7 brikker.
words-cgp-too-many = Brettet og hånden har flere { $tile } enn spillet har.
words-cgp-players = Etter brettet kommer brikkene og poengene til 2 til 4 spillere, som AEINRS?/ 310/295.
words-cgp-stray = Brikken på { $square } henger ikke sammen med et ord gjennom midten.
words-entry-word = Trykk på en rute, eller skriv 8D ORD
words-entry-by-taps = Trykk heller på bokstavene
words-entry-taps-hint = En bokstav går til ordet hvis en rute er valgt, og ellers til hånden. Et nytt trykk på ruten snur ordet. Skriv en blank som liten bokstav blant store.
words-edit-lay = Legg
words-edit-rack = Brikkene til den som er i trekket, med ? for blank
words-edit-needs-rack = Skriv inn brikkene til den som skal trekke nå.
words-edit-own-score = Den spillerens poeng
words-edit-other-score = Motstanderens poeng
words-edit-remove = Ta av den valgte brikken
words-edit-no-square = Trykk først på brikken på brettet.
words-edit-paste = Eller lim inn en stilling som CGP
words-sheet-title = Skriv inn et protokollark
words-sheet-tagline = Gå gjennom et parti fra et ekte brett
words-sheet-add = Legg til
words-sheet-rack = Brikkene før trekket, hvis de er kjent
words-sheet-hint = Skriv -ABC eller -3 for et bytte, og - for pass. Sidens adresse holder på partiet så langt.
words-sheet-undo = Ta tilbake siste trekk
words-sheet-withdraw = Siste legg ble utfordret bort
words-sheet-over = Dette partiet har ikke plass til flere trekk.
words-look-up-title = Slå opp et ord
words-look-up-tagline = Døm en utfordring, eller finn kroker og anagrammer
words-look-up-label = Ett eller flere ord, med ? for blank
words-look-up-go = Slå opp
words-ruling-valid = Alle er ord, så legget blir stående.
words-ruling-invalid = Ikke alle er ord, så legget tas av.
words-look-up-too-much = Oppgi høyst { $words } ord, hvert med høyst 15 bokstaver og { $blanks } blanke.
words-look-up-no-list = Denne tjeneren har ingen ordliste for et språk med bokstaven { $letter }.
words-valid = Gyldig
words-hooks-front = Kroker foran
words-hooks-back = Kroker bak
words-anagrams = Anagrammer
words-drill-anagram = Lag ett ord av alle disse
words-anagram-other-letters = Bruk hver av disse bokstavene én gang, og ingen andre.
words-anagram-show = Vis svaret
words-anagram-label = Ordet
words-keep-title = Var dette ditt parti?
words-keep-hint = Ta vare på det, så teller det i snittene dine.
words-keep-as = Jeg var { $name }
words-keep-no-player = Velg hvem av spillerne du var.
words-keep-full = Du har allerede { $most } partier. Fjern ett først.
words-keep-forget = Fjern
words-keep-download = Last ned partiene du har tatt vare på
words-forget-cost = Partiet går ut av snittene dine. Lenken virker fortsatt.
words-progress-title = Snittene dine
words-progress-hint = Fra de siste { $count } partiene dine her som ble spilt ferdig, og de opplastede du har tatt vare på. Trening teller ikke.
words-mean-score = Dine poeng
words-mean-against = Motstanderens poeng
words-mean-bingos = Bingoer per parti
words-mean-equity = Tapt verdi per trekk
words-equity-lost = Tapt verdi per trekk: { $lost }.
words-equity-trend = Hvor langt poeng pluss beholdte brikker lå under det beste per trekk, fra ditt første parti til det siste. Lavere er bedre.
words-rests-on = fra { $rated } av { $moves } trekk
words-too-few-rated = For få trekk kunne vurderes.
words-coach-wise-ahead = Ser man fremover, var det best å gi fra seg { $points }.
words-drill-bingo = Finn en bingo
words-drill-endgame = Finn trekket som redder sluttspillet
words-drill-standing = Ledelsen din er { $lead }. Posen er tom, og motstanderen har { $tiles }.
words-swing = Ingen valg avgjorde partiet, men disse brikkene gjorde mest: De tok sjansen for at { $name } vinner fra { $before } % til { $after } %.
words-swing-unexplained = Sjansen for at { $name } vinner, steg mest her, fra { $before } % til { $after } %.
words-too-few-racks = For få brikkestativ er kjent til å skille dyktighet fra flaks: { $known } av { $count }.
words-feat-best = Beste ord: { $word } for { $points }.
words-feat-bingos = Bingoer: { $count }.
words-feat-bingo-run = Bingoer: { $count }, med { $run } på rad.
words-feat-gained = Fikk { $points } for restbrikkene { $tiles }.
words-feat-lost = Restbrikkene { $tiles } kostet { $points }.
words-act-withdrawn = { $play }, trukket tilbake
words-act-exchange = Bytte { $tiles }
words-act-pass = Pass
words-act-timed-out = Tiden gikk ut
words-act-left = Forlot spillet
words-act-leftover = Til overs: { $tiles }
words-act-challenge = Bonus for utfordring
words-act-overtime = Tidsstraff
words-move-title = Trekk { $number }: { $name }
words-best-equity-play = Best etter poeng og brikker som beholdes
words-best-play = Høyest poengsum
words-share-hint = Lenken til denne siden varer, og viser alle stativene. Trykk på bildet øverst for å lagre det.
words-keeps = beholder { $tiles }
words-keeps-none = beholder ingen brikke
words-find-it = Det fantes et trekk til { $points }. Finner du det?
words-try = Prøv
words-hint = Hint: { $play }
words-try-found = Du fant det: { $points } poeng!
words-try-scored = Forsøket ditt gir { $points }, og det beste trekket { $top }.
words-show-best = Vis det beste trekket
words-drill-top = Finn topptrekket
words-daily-title = Dagens ord
words-duplicate-five-racks = Duplikat, fem stativ
words-duplicate-whole-game = Duplikat, et helt spill
words-duplicate-tagline = Alle får de samme brikkene. Ta så mange poeng du kan med hvert stativ, og se så topptrekket bli lagt. Resultatet er din andel av topptrekkenes poeng.
words-duplicate-task = Ta så mange poeng du kan med disse brikkene.
words-rule-length = Lengde
words-length-five-racks = Fem stativ
words-length-whole-game = Et helt spill
words-percent = { $percent } %
words-pass-rack = Du får ingen poeng for disse brikkene, og ser topptrekket.
words-not-in-old-list = Det trekket var ikke lov etter ordlisten som oppgaven ble laget med.
words-top-play = Topptrekk: { $word } for { $points }.
words-answer-top = Du fikk like mye!
words-answer-scored = Ditt { $word } ga { $points }.
words-answer-passed = Du meldte pass.
words-show-answer = Vis et svar
words-play-scores = { $word } gir { $points }.
words-lesson-first-play = Det første ordet
words-lesson-first-play-text = Det første ordet dekker stjernen. Trykk på stjernen og så på brikkene i et engelsk ord, som HORN.
words-lesson-crossing = Å krysse
words-lesson-crossing-text = Alle senere ord må berøre brikkene på brettet. Legg et engelsk ord, som GOAL, nedover gjennom en bokstav i HORN.
words-lesson-hooks = Kroker
words-lesson-hooks-text = En krok er én bokstav som gjør et gammelt ord til et nytt. Legg MAPS nedover slik at S-en lager HORNS, så gir begge ordene poeng.
words-lesson-premiums = Bonusruter
words-lesson-premiums-text = En blå rute ganger brikken på den, og en rød hele ordet. Få Z-en i ZERO på en mørkeblå, for minst { $points } poeng.
words-lesson-twos = Ord på to bokstaver
words-lesson-twos-text = Korte ord som engelske HE, ON og AH lar et ord ligge langs et annet. Legg over eller under HORN, og lag tre ord på én gang.
words-lesson-leaves = Restbrikker
words-lesson-leaves-text = Brikkene du beholder, kan være verdt mer enn poeng nå. Bli kvitt V og W med ordet VOW, og behold A, E, R, S og T.
words-lesson-bingos = Bingo
words-lesson-bingos-text = Alle sju brikker på én gang gir { $points } ekstra. Legg en endelse som engelske ING til side, og finn så en krok til HORN.
words-lesson-endgame = Sluttspillet
words-lesson-endgame-text = Du ligger 30 bak, posen er tom, og motstanderen har I, J og Q. Legg alle brikkene dine: da er spillet slutt, og de poengene teller dobbelt.
words-mistake-not-crossing = Det er lov, men krysser ikke. Begynn over HORN, og gå ned gjennom en av bokstavene.
words-mistake-no-hook = Trekket må både forlenge HORN og lage et ord nedover. Prøv i kolonne J, med S-en rett etter N-en.
words-mistake-few-points = Det gir bare { $points }. Z-en teller 30 på F6, to ruter over R-en.
words-mistake-few-words = { $count ->
    [one] Det lager bare ett ord.
   *[other] Det lager bare { $count } ord.
} Legg bortover i rad 9, med E under H-en og N under O-en.
words-mistake-keeps = Da beholder du { $tiles }, som passer i få lange ord. Med O-en på brettet får du lagt både V og W.
words-mistake-spends = Da bruker du opp { $tiles }. A, E, R, S og T gir ofte bingo i neste tur.
words-mistake-no-bingo = Da har du { $tiles } igjen, og får ingen bonus. Et ord av P, L, A, Y og ING kan også forlenge HORN.
words-mistake-not-out = Da har du { $tiles } igjen, så motstanderen får legge, og du taper. Alle fire brikkene passer over Y-en i FLY.
words-placed = { $word } på { $square }
words-coach-unknown-rack = Hele stativet er ikke kjent, så det er ingenting å sammenligne med.
words-coach-no-play = Brikkene ga ingen trekk i ordlisten vår.
words-coach-lost-challenge = En feil utfordring kostet denne turen.
words-coach-top = Ingenting med disse brikkene ga flere poeng.
words-coach-missed-bingo = Det fantes en bingo: { $play }, for { $points }.
words-coach-wise = Å ofre { $points } for å beholde { $tiles } var det beste valget.
words-coach-wise-out = Å ofre { $points } for å tømme stativet var det beste valget.
words-coach-same-tiles = De samme brikkene ville gitt { $points } som { $play }.
words-coach-missed-premium = { $play } ville gitt { $points } ved å nå { $square } ({ $premium }).
words-coach-overlap = { $play } ville laget { $count } ord på én gang, for { $points }.
words-coach-outscored = { $play } ville gitt mer, { $points }.
words-coach-went-out = Trekket brukte de siste brikkene og avsluttet spillet.
words-coach-blocked = Trekket stengte spillerens egen beste plass: neste stativ hadde { $play }, for { $points }.
words-coach-opened = Trekket åpnet ruten for trippelt ord på { $square }.
words-coach-spent-blank = Trekket brukte en blank på få poeng.
words-coach-vowels = Trekket beholdt { $count } vokaler.
words-coach-consonants = Trekket beholdt { $count } konsonanter og ingen vokal.
words-coach-poor-tiles = Trekket beholdt { $tiles }, som blir vanskelig å bruke.
words-coach-good-tiles = Trekket beholdt { $tiles }, en god start på neste tur.
words-coach-took-premium = Trekket tok { $square } ({ $premium }).
words-coach-bingo = Trekket brukte alle sju brikkene, for 50 ekstra.
words-card-save = Lagre bildet av dette spillet
words-card-best = Beste ord: { $points } poeng
words-export = Last ned som GCG
words-method = Slik vurderes trekkene
words-import-title = Gå gjennom en GCG-fil
words-import-tagline = Et parti fra en klubb eller et annet nettsted
words-import-hint = Ett spill fra Woogles, Quackle, Elise eller dette nettstedet, på høyst 1 MB. Det lagres bare hvis du tar vare på det: lenken til gjennomgangen inneholder trekkene.
words-import-tiles = Brikker, hvis filen ikke nevner sine egne
words-gcg-too-long = Spillet har mer enn { $most } trekk.
words-gcg-not-gcg = Dette er ikke GCG, der en linje begynner med # eller >.
words-gcg-no-game = Filen inneholder ikke noe spill.
words-gcg-second-game = Her begynner et nytt spill. Lagre hvert spill i sin egen fil.
words-gcg-other-game = «{ $name }» er verken standardspillet eller et av brikkesettene våre.
words-gcg-unknown-player = «{ $name }» er ikke en av spillerne.
words-gcg-bad-move = Et trekk skrives slik: >navn: BRIKKER 8D ORD +poeng sum.
words-gcg-nothing-to-withdraw = Denne spilleren har ikke noe trekk å trekke tilbake.
words-gcg-missing-play = Det ser ut til å mangle et trekk: summen er skrevet som { $written }, men poengene blir { $sum }.
words-doubts = { $count ->
    [one] Én ting i filen er tvilsom
   *[other] { $count } ting i filen er tvilsomme
}
words-doubt-player = På linjen står det «{ $written }», men det var denne spillerens tur.
words-doubt-rack = Stativet «{ $written }» kan ikke stemme, så trekket blir ikke vurdert.
words-doubt-tiles = Brikkene «{ $written }» kan ikke stemme, så de regnes som ukjente.
words-doubt-score = Poengene er skrevet som «{ $written }». De regnes som { $score }.
words-doubt-count = Det ble ført som { $written }, og det står, selv om brettet gir { $due }.
words-doubt-total = Summen er skrevet som { $written }, men poengene blir { $sum }.
words-doubt-line = Neste linje inneholder ikke noe trekk, og er utelatt: «{ $written }»
words-book-title = Ordboken din
words-book-tagline = Alle ord du har lagt
words-book-hint = Hvert ord du legger for første gang, lagres her sammen med brettet.
words-book-count = Så langt: { $count }.
words-book-from = Begynn på
words-book-more = Flere ord
words-records = Rekordene dine i Ord
words-record-word = Beste ord
words-record-score = Høyeste sum
words-record-run = Bingoer på rad
words-record-new = satt i dette spillet

## How to play Words

words-guide-goal = To til fire spillere legger etter tur et ord på brettet, vannrett eller loddrett, fra et stativ med 7 brikker. Det første ordet dekker stjernen. Alle senere ord berører en brikke som ligger der, og alle ord som oppstår, må stå i ordlisten. Flest poeng vinner.
words-guide-scoring-title = Poeng
words-guide-scoring = Hvert nytt ord gir poengene på brikkene. En blank står for en valgfri bokstav og gir 0. Alle sju brikker på én gang er en bingo og gir 50 ekstra. En farget rute teller bare i turen da den dekkes:
words-guide-example = PASTE lager også HORNS, og P og E teller tre ganger: { $points } poeng i alt.
words-guide-turns-title = Turer og slutten
words-guide-turns = I stedet for å legge kan du melde pass, eller bytte brikker så lenge det er minst 7 i posen. Et ukjent ord avvises, og du prøver igjen, med mindre innstillingene lar det koste turen.
words-guide-end = Spillet slutter når posen er tom og noen legger sin siste brikke, eller etter tre runder uten poeng. Alle trekkes for poengene på stativet, og den som gikk ut, får dem. Ved lik sum deles seieren. Med tre eller fire går spillet videre uten den som gir opp eller går tom for tid.
words-guide-list = Den engelske ordlisten er åpen, og nedsettende ord om grupper er utelatt. Den ligner turneringslistene, men er ikke lik dem. Den som driver tjeneren, kan legge inn en annen, også for norske, svenske eller danske brikker.
words-guide-tournament-title = Turneringsregler
words-guide-challenge = Med utfordringer legges ord ukontrollert, og neste spiller kan utfordre før eget trekk. Er ett av ordene ukjent, tas trekket av, de trukne brikkene går tilbake, og turen er tapt. Innstillingene sier hva en feil utfordring koster: ingenting; 5 poeng, 5 per ord eller 10 til den andre; 10 av dine egne; eller turen. Et trekk som avslutter spillet, må godtas eller utfordres. Roboter utfordrer alle ukjente ord og bløffer aldri.
words-guide-overtime = Med overtid får en klokke som går ut, ett minutt til for 10 poeng, opptil ti ganger. Deretter er spillet tapt. Forvalget Turnering er 25 minutter hver, med overtid og utfordringer til 5 poeng per ord.
words-guide-review = Etter spillet sammenlignes hvert trekk med den høyeste poengsummen brikkene kunne gitt. Briljans er poengene dine som andel av de beste trekkene, fra 0 til 100. Pass og bytte gir 0, og en tur uten mulige trekk holdes utenfor. Et trekk får den første vurderingen som passer:
words-guide-brilliant = høyst 1 poeng under det beste trekket, eller minst 97 % av det
words-guide-oversight = det fantes en bingo, og trekket ga under en tredel av det beste
words-guide-missed = minst 30 poeng ble liggende igjen
words-guide-share = minst { $percent } % av det beste trekket
words-guide-fair = alle andre
words-guide-limits = Vurderingene går bare etter poeng. Sterke spillere gir fra seg poeng for å beholde gode brikker, så et trekk som gjorde det og var best, sier det først. Motoren ser så fremover fra hvert trekk, bare med det spilleren visste, og forteller hva det gjorde med vinnersjansen. Bingoer du overså og sluttspill du kastet bort, kommer tilbake som øvelser.

## The lobby and ratings

lobby-title = Finn en motstander
lobby-tagline = Direkte, eller dager per trekk
lobby-someone-waits = Noen venter på å spille { $game }
lobby-name = Navnet motstanderen ser (valgfritt)
lobby-rated = Med rating: teller på din offentlige profil
lobby-get-handle = Velg et brukernavn
lobby-guest = En gjest
lobby-open = Venter nå
lobby-nobody = Ingen andre venter. Velg et spill, så ser den neste som kommer det.
lobby-more = Flere venter. Velg et spill, så møter du den som vil det samme.
lobby-own = Du leter etter
lobby-challenges = Du er invitert
lobby-meanwhile = Spill noe annet her så lenge. Du får beskjed når noen kommer.
lobby-meanwhile-plain = Uten JavaScript er det bare denne siden som sier fra av seg selv. På en annen avsluttes søket etter et minutt uten trykk.
lobby-meanwhile-days = Du kan gå: det står i { $days } dager, og spillet kommer under «Mine spill».
lobby-how = Slik virker det
lobby-how-seeks = Du møter en som vil spille det samme, den nærmeste i rating. Et søk etter et direkte spill slutter ett minutt etter at du forlater nettstedet, og et med dager per trekk etter { $days } dager.
lobby-how-games = Spillet starter med en gang. Det avlyses hvis noen ikke gjør sitt første trekk innen { $seconds } sekunder, eller { $days } dager med dager per trekk. Har motstanderen vært borte i { $minutes } minutter på sin tur i et direkte spill, kan du kreve seieren.
lobby-how-aborts = Den som gir opp et spill med rating før begge har trukket, eller ikke gjør første trekk, mister rating som ved tap. Den andre får ingenting. Etter { $free } slike spill på en uke, med eller uten rating, må du vente før neste møte med en fremmed.
lobby-how-ratings = Hvert spill har sin egen rating, som starter på 1500. Delt seier er uavgjort. Uten brukernavn står du som gjest, og bare motstanderen ser navnet ditt.
call-seeking = Leter etter en motstander
call-paired = Motstanderen din er her
seek-custom = Andre innstillinger
seek-post = Let etter dette spillet
seek-accept = Spill
seek-decline = Nei takk
seek-withdraw = Slutt å lete
seek-dismiss = OK
seek-sent = Åpent for alle
seek-sent-to = Sendt til { $name }
seek-declined = { $name } takket nei
seek-challenge = Inviter til et spill
seek-challenge-title = Inviter { $name }
seek-challenge-send = Send invitasjonen
seek-taken = Det spillet er tatt, eller spilleren har gått. Velg et annet.
seek-kept-apart = Du kan ikke møte den spilleren.
seek-needs-handle = Spill med rating og en profil krever brukernavn.
seek-opponent-needs-handle = Den spilleren kan ikke spille med rating. Send den uten.
seek-needs-clock = Et spill mot en du finner her, har alltid klokke.
seek-too-many = Du leter allerede etter { $most } spill, og det er grensen. Slutt å lete etter ett først.
seek-too-many-from-address = For mange spill fra nettverket ditt venter allerede. Ta imot ett, eller prøv igjen senere.
seek-crowded = For mange spill venter der allerede. Ta imot ett, eller prøv igjen senere.
seek-in-another-game = Du er i et direkte spill med rating. Fullfør det først: det ligger under «Mine spill».
seek-paused = Du har forlatt flere spill før de kom i gang. Du kan møte en fremmed igjen om { $minutes } min. Venner og roboter kan du spille mot nå.
block = Blokker denne spilleren
block-cost = Du møter aldri en blokkert spiller, og de kan ikke invitere deg. De får ikke beskjed.
block-confirm = Ja, blokker
block-stands = Du har blokkert denne spilleren.
block-lift = Opphev
block-too-many = Du har blokkert { $most } spillere, og det er grensen. Opphev én først.
blocks-title = Blokkerte spillere
blocks-none = Du har ikke blokkert noen.
opponent-title = Motstander
opponent-unproved = Utenom partier med rating velger folk navnet de vil.
watching-own-game = Er det ditt parti? Logg inn.
first-move-yours = Første trekk må gjøres innen
first-move-theirs = Avlyses uten trekk innen
first-move-theirs-or-loss = Motstanderen taper uten trekk innen
round-ends-in = Runden slutter om
claim-hint = Motstanderen ser ut til å ha gått. Du kan vente, eller ta seieren.
claim-win = Krev seieren
give-time = Gi mer tid
give-time-cost = Motstanderen får én dag til på dette trekket.
give-time-confirm = Ja, gi en dag
holiday-link = Skal du bort?
holiday-title = Ferie
holiday-hint = I ferien taper du ingen spill med dager per trekk på tid, og du har en dag på å trekke når du er tilbake. Du kan fortsatt spille, og motstanderne ser at du er borte. Avslutter du den tidlig, beholder du dagene som ikke har begynt.
holiday-left = Dager igjen i år: { $left } av { $days }.
holiday-length = Borte fra nå i
holiday-days = { $days ->
    [one] 1 dag
   *[other] { $days } dager
}
holiday-start = Start ferien
holiday-extend = Bli borte lenger
holiday-end = Avslutt ferien nå
holiday-until = Du har ferie til
holiday-too-long = Du har ikke så mange dager igjen i år.
call-off = Tilby å avlyse
call-off-cost = Hvis alle er enige, slutter spillet og teller ikke for noen.
call-off-confirm = Ja, tilby det
call-off-waiting = Du har tilbudt å avlyse spillet.
call-off-withdraw = Trekk tilbudet
call-off-offered = { $names } tilbyr å avlyse spillet. Da teller det ikke for noen.
call-off-agree = Avlys
call-off-decline = Spill videre
react = Si noe
react-muted = Reaksjoner er dempet
react-mute = Demp de andre
react-unmute = Hør de andre
react-none = Velg hva du vil si.
react-good-luck = Lykke til
react-nice-one = Pent
react-oops = Oi
react-thanks = Takk
react-good-game = Takk for kampen
rated = Med rating
casual = Uten rating
rated-impossible = Et spill med rating krever to personer med brukernavn, på hver sin enhet, og rettferdige innstillinger. Kodeknekkeren: minst 4 pinner, 6 farger og 6 forsøk, ingen autopilot, og lik hjelp for begge, høyst vakten. Hex: minst 7×7, med bytte hvis det ikke er mørkt.
rated-question = Spille med rating?
rated-asked = Du har bedt om å spille med rating
rated-asked-by = { $name } vil spille med rating
rated-agreed = Neste spill er med rating
rated-room-hint = Begge må være enige, og ha brukernavn. Resultatet står på profilene deres, og rommet forblir privat. Endres innstillingene, må dere bli enige på nytt.
rated-ask = Be om det
rated-agree = Godta
rated-withdraw = Spill uten rating
rating-yours = Din rating:
rating-damped = Det talte mindre, siden dere to har spilt mer enn { $games } spill med rating på et døgn.
rating-too-early = Ratingen din er uendret, siden spillet sluttet før begge hadde trukket.
rating-aborted = Et spill med rating som du gir opp før begge har trukket, teller som tap for deg.
rating-provisional = foreløpig
rating-provisional-hint = En rating med ? er foreløpig: den bygger på få spill, eller på gamle.
rating-basis = { $games } spill, pluss eller minus { $deviation } poeng
rating-graph = Ratingen gjennom de siste spillene, mellom { $lowest } og { $highest }
profile-none = Det finnes ingen slik spiller.
profile-section = Andre spillere
profile-yours = Din profil og rating
profile-open = Se profilen
profile-own = Dette er profilen din, slik alle kan se den.
profile-score = I spill med rating mot denne spilleren har du vunnet { $won }, spilt { $drawn } uavgjort og tapt { $lost }.
profile-games = Siste spill med rating
profile-no-games = Ingen ennå.
profile-drawn = Uavgjort
leaders-title = Topplister
leaders-hint = Spillere med en rating som ikke lenger er foreløpig, og som har spilt de siste { $days } dagene.
leaders-none = Ingen er der ennå. Det tar rundt et dusin spill med rating.

## Turn alerts

alerts-title = Varsler
alerts-invitation = Få varsel på telefonen
alerts-hint = Gratisappen ntfy kan si fra når et spill venter på deg og du ikke ser på: din tur, slutten, et tilbud eller en invitasjon. Den varsler også når det er { $hours } timer igjen på en klokke med dager.
alerts-privacy = Et varsel inneholder motstanderens navn og en lenke til bordet, og går via { $server }.
alerts-on = Slå på varsler
alerts-subscribe = Varsler er på. Abonner på denne adressen i ntfy-appen, eller åpne den i en nettleser:
alerts-secret = Hold den for deg selv: den som har den, kan lese varslene dine.
alerts-test = Send en test
alerts-sending = Testen er på vei.
alerts-sent = Testen er sendt. Kom det ingenting, så sjekk abonnementet.
alerts-failing = ntfy-tjeneren tok ikke imot det siste varselet, så dine kan komme sent eller gå tapt.
alerts-reserve-only = Nettstedet har nesten brukt opp dagens varsler. Frem til midnatt UTC sendes bare advarsler om klokker.
alerts-quota-spent = Nettstedet har brukt opp dagens varsler. Ingen sendes før midnatt UTC.
alerts-no-more-tests = Det kan ikke sendes flere tester i dag. Prøv igjen etter midnatt UTC.
alerts-iphone = Hvis varslene kommer sent på en iPhone, be nettstedets administrator sette «upstream-base-url» på ntfy-tjeneren.
alerts-off = Slå av varsler
alerts-off-cost = Denne adressen opphører. Slår du dem på igjen, får du en ny.
alerts-off-confirm = Ja, slå dem av
alert-opponent = motstanderen din
alert-your-move = Det er din tur mot { $names }.
alert-paired = Spillet ditt mot { $names } har begynt.
alert-league-ends = Serien din slutter snart, og du har et spill å fullføre.
alert-call-off = Du har fått tilbud om å avlyse spillet mot { $names }.
alert-request = Noen står ved døren til rommet ditt.
alert-start = Du kan starte spillet med { $names }.
alert-rematch = Du har fått tilbud om omkamp mot { $names }.
alert-result = Spillet ditt mot { $names } er slutt.
alert-challenged = Du er invitert til et spill.
alert-at-the-door = Noen ber om å få bli med, eller om å få plassen sin tilbake.
alert-round = En ny runde har begynt.
alert-little-time = Du har under { $hours } timer igjen til å trekke mot { $names }.
alert-test = Varslene dine virker.

## Privacy and reports

contact = Kontakt:
error-banned = Nettstedets administrator har utestengt deg. Du kan fortsatt lese, laste ned spillene dine og slette dem.
error-position-in-play = Dette ligner for mye på et spill med rating som du spiller nå. Motoren ser på det når det spillet er ferdig.
privacy-short = Personvern
privacy-title = Hva { $site } lagrer
privacy-cookie = En informasjonskapsel husker hvem du er, i 400 dager etter siste besøk. Du trenger ingen konto, og det finnes ingen sporing og ingen forespørsler til andre nettsteder. Ingenting lagres før du spiller.
privacy-until-deleted = Til du sletter det
privacy-games = Spillene dine, med navnene du oppga, og seiersrekkene, ratingene, feriene, øvelsene, leksjonene og ordboken din, og de opplastede spillene du tar vare på. Et spill med andre blir stående etter slettingen, uten navnet ditt.
privacy-handle = Brukernavnet ditt hvis du har et, en hash av passordet, og hvem du har blokkert eller rapportert.
privacy-groups = Navnet og poengene dine i hver av gruppene dine, og resultatene dine mot medlemmene. De ser dette, om du har spilt i dag, og spillene dine med bare medlemmer, med mindre bordet stenger tilskuere ute.
privacy-devices = For hver enhet: navnet på nettleseren og systemet, og når den sist var her.
privacy-alerts = Adressen til varslene dine, så lenge de er på.
privacy-reports = En rapport blir stående etter slettingen, uten spor av hvem som sendte den.
privacy-test-alerts = Hvis du sender et testvarsel, ligger den i minnet ut den dagen.
privacy-discord-title = Hvis du spiller i Discord
privacy-discord = Boten lagrer Discord-ID-en og visningsnavnet ditt, ID-ene til serverne og kanalene der du spiller, og spillene, stillingene og dagens koder. Den lagrer ingen av meldingene dine. Andre på en server ser navnet ditt i dens ti på topp, og det gjør også alle med lenken til en gjennomgang av spillet ditt. Administratoren kan finne ID-en og navnene dine.
privacy-discord-delete = Det beholdes til du sier «/mm delete» til boten, eller ber administratoren slette det.
privacy-discord-ask = Boten kjører ikke nå. Be administratoren slette det den har lagret om deg.
privacy-for-a-time = For en tid
privacy-tables = Et bord og loggen, i { $resting } dager etter siste spill, eller { $unfinished } dager etter siste trekk i et uferdig spill. Et bord fra lobbyen, eller der nesten ingen trakk, fjernes etter { $empty } dager, og det samme gjør notatet om at du forlot et lobbyspill før det kom i gang.
privacy-address = Nettverksadressen din, i minnet i opptil et døgn, for å begrense misbruk. Den skrives i tjenerens logg bare hvis den går over en grense.
privacy-resting-handle = Et brukernavn som du gir fra deg eller sletter, som en hash, i { $days } dager, så ingen kan utgi seg for deg.
privacy-traces = Spor av et slettet navn i databasefila, i inntil ett døgn.
privacy-daily-backups = De siste { $days } daglige sikkerhetskopiene beholdes.
privacy-backups = Det du sletter, ligger i eldre sikkerhetskopier så lenge de beholdes.
privacy-who = Hvem som ser det
privacy-admin = Andre ser navnet ditt der du spiller med dem. Et brukernavn og ratingene er offentlige. Administratoren kan finne navnene og bordene dine, men nettstedet viser ikke mer av et pågående spill enn det en tilskuer ser.
privacy-take-or-delete = Last ned eller slett spillene dine
privacy-take-absences = Last ned ferier og avbrutte spill
report-title = Rapporter et navn
report-hint = Administratoren får se navnet, men ikke hvem som rapporterte det.
report-none = Ingen andre har et navn her.
report-not-there = Velg et av navnene nedenfor. Det navnet er ikke her lenger.
report-send = Rapporter det
report-sent = Takk. Navnet er rapportert.
report-back = Tilbake

## The admin

admin-title = Administrasjon
admin-keep-out = Dette er for nettstedets administrator. En lenke fra «nopeek admin-link» på tjeneren slipper inn én nettleser, én gang.
admin-enter-title = Logge inn som administrator?
admin-enter-hint = Denne nettleseren får administratorsidene i { $hours } timer, og lenken blir brukt opp.
admin-done = Utført.
admin-sign-out = Logg ut alle administratorer
admin-find = Finn
admin-find-label = Et navn, en gruppes tittel eller lenke, eller en bordkode
admin-found-none = Ingen spiller har et slikt navn, og ingen bord eller arrangementer har den koden.
admin-reports = Rapporterte navn
admin-reporters = Rapporter: { $count }
admin-players = Spillere
admin-running = Pågående spill
admin-games-a-day = Spill per dag
admin-games-graph = Ferdige spill
admin-players-graph = Nye spillere
admin-graph-sums = { $all } på { $days } dager, og høyst { $highest } på én
admin-version = Versjon
admin-database = Database
admin-size = { $megabytes } MB, format { $format }
admin-backup = Siste sikkerhetskopi
admin-no-backup = Ingen
admin-notice = Kunngjøring
admin-notice-hint = Den står øverst på hver side.
admin-notice-post = Legg den ut
admin-notice-remove = Ta den ned
admin-notice-long = En kunngjøring har høyst { $most } tegn.
admin-log = Hva administratorene har gjort
admin-visit = Åpne som besøkende
admin-close = Steng
admin-close-confirm = Ja, steng for godt
admin-close-table-cost = Et pågående spill avlyses og teller ikke for noen. Koden slutter å virke. Spillerne beholder ferdige spill.
admin-close-event-cost = En pågående runde avsluttes, stillingen slettes, og koden slutter å virke. Spillerne beholder ferdige spill.
admin-close-group-cost = Medlemmene, poengene og arrangementene slettes, og lenken slutter å virke. Ferdige spill blir hos spillerne.
admin-names = Navn
admin-since = Her siden
admin-is-running = Et spill pågår
admin-rename-label = Nytt navn
admin-rename-hint = Det erstatter alle navn spilleren har brukt, og brukernavnet.
admin-dismiss = Avvis rapportene
admin-reset = Tilbakestill passordet
admin-reset-cost = Passordet slutter å virke, og du får en lenke som logger den som har den, inn som denne spilleren. Vær sikker på hvem som spør.
admin-reset-link = Gi spilleren denne lenken. Den logger inn én gang, innen { $hours } timer, og så kan spilleren velge passord under «Meg».
admin-reset-playing = Spilleren er i et pågående spill med noen, og lenken ville vist spillerens side av det. Vent til det er over, eller steng bordet nedenfor.
admin-ban = Utesteng
admin-ban-cost = Spilleren taper sine pågående spill med andre, kan ikke lenger trekke, bli med, søke motstander eller inviteres, og fjernes fra topplistene. Navnet blir stående hvis du ikke endrer det. En ny nettleser er en ny spiller.
admin-is-banned = Utestengt
admin-unban = Opphev utestengingen
admin-clear-seeks = Tøm lobbyen
admin-clear-seeks-cost = Alle søk etter motstander avsluttes. Invitasjoner og spill blir stående.
admin-delete = Slett spilleren
admin-delete-cost = Navnene, brukernavnet, ratingene og spillerens egne spill slettes for godt, og pågående spill gis opp.
admin-chat-id = Discord-ID
admin-chat-games = Spill
admin-chat-delete-cost = Navnene, spillene, stillingene og dagens koder slettes for godt, på alle servere.
admin-alerts-quota = Meldinger igjen hos ntfy i dag: { $remaining } av { $limit }.
admin-alerts-remedy = For å få flere, kjør din egen ntfy-tjener, eller bruk tilgangsnøkkelen til en betalt konto.
admin-alerts-failing = ntfy tok ikke imot det siste varselet. Tjenerens logg sier hvorfor.
deed-signed-in = Logget inn
deed-signed-out = Logget ut
deed-renamed = Ga nytt navn til
deed-banned = Utestengte
deed-unbanned = Opphevet utestengingen av
deed-deleted = Slettet
deed-deleted-chat-user = Slettet en Discord-bruker
deed-reset = Tilbakestilte passordet til
deed-dismissed = Avviste rapportene om
deed-closed-table = Stengte bord
deed-closed-event = Stengte arrangement
deed-closed-group = Stengte en gruppe
deed-posted = La ut en kunngjøring
deed-removed = Tok ned kunngjøringen
deed-cleared-seeks = Tømte lobbyen
