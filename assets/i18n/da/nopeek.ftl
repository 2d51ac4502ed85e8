## The site

language-switch = Sprog
site-tagline = Spil { $games } på alle mobiler. Ingen konto, og ingen kigger.
list-and = { $first } og { $last }
go-home = Til forsiden
skip-to-content = Spring til indholdet
site-places = Siden
play-title = Spil
learn-title = Lær
learn-guide = Reglerne, med et eksempel
learn-more = Mere at lære
learn-together = Rum, grupper, arrangementer og dagens opgaver
guide-course = Lær det hellere på et bræt
guide-many-title = En familie, en klasse eller en klub
guide-dailies = Hvert spil har en dagens opgave på forsiden, ens for alle. En dyst er et link til en kode eller til opgaver, du har spillet, som venner kan prøve.
guide-groups = tabellen lægger medlemmernes daglige opgaver og arrangementer sammen, for ugen, måneden og al tid.
guide-events = de samme runder for alle, samtidig eller som lektier, eller schweizer, alle mod alle eller liga.
share-sms = Sms
share-mail = E-mail
how-to-play = Sådan spiller du
how-to-play-game = Sådan spiller du { $game }
qr-label = QR-kode til linket
unnamed-player = Spiller
credits-title = Tak til
credits-text = nopeek er fri software under MIT- eller Apache 2.0-licensen. Den indeholder værkerne nedenfor, hvert på sine egne vilkår. Oversættelserne er lavet af en sprogmodel.

## Errors

error-title = Det gik ikke
error-no-page = Siden findes ikke.
error-no-table = Der findes intet bord med den kode. Det kan være blevet lukket. Tjek den, eller bed om linket igen.
error-no-game = Der er intet afsluttet spil på dette link.
error-not-offered = Dette sted tilbyder ikke det spil.
error-cross-site = Formularen kom fra et andet websted, så intet blev gjort.
error-too-large = Det er for meget at sende. Grænsen er { $kilobytes } kB.
error-too-slow = Forespørgslen nåede ikke helt frem i tide. Prøv igen.
error-over-limit = { $cause } Prøv igen om { $seconds } s.
limit-requests = For mange forespørgsler.
limit-new-tables = For mange nye borde.
limit-wrong-codes = For mange forkerte koder.
limit-passwords = For mange forsøg med adgangskode.
limit-guesses = Denne adgangskode er forsøgt for mange gange.
limit-engine-work = For mange forespørgsler om råd og gennemgange.
limit-test-alerts = For mange testnotifikationer.
error-busy = Motoren er optaget af andre spillere. Prøv igen om lidt.
error-full = Siden er fuld lige nu. Prøv igen om nogle minutter.
error-not-saved = Serveren kunne ikke gemme det, så intet er ændret. Disken er måske fuld. Prøv igen om lidt.
error-gone = Spilleren eller bordet blev slettet for et øjeblik siden, så intet er ændret.
error-unreadable = Serveren kan ikke læse det, den har gemt til denne side. Andre borde er ikke berørt.
error-internal = Noget gik galt på serveren, og intet er ændret.
bad-name-empty = Skriv et navn.
bad-name-long = Et navn må højst have { $most } tegn.
bad-rule-number = { $rule }: vælg et tal fra { $least } til { $most }, ikke »{ $typed }«.
bad-rule-choice = { $rule }: vælg en af { $choices }, ikke »{ $typed }«.
refusal-with-typed = { $reason } Du skrev »{ $typed }«.
refusal-not-seated = Du har ingen plads ved dette bord.
refusal-not-host = Kun værten kan gøre det.
refusal-not-a-room = Det kan ikke lade sig gøre ved et bord, der spilles på én enhed, eller af to, der er sat op mod hinanden.
refusal-not-hot-seat = Kun spil på én delt enhed har et forhæng.
refusal-name-taken = Navnet er optaget ved dette bord. Vælg et andet.
refusal-wrong-password = Navnet er optaget, og adgangskoden er forkert.
refusal-already-seated = Denne enhed har allerede en plads her.
refusal-full = Bordet er fuldt.
refusal-no-such-seat = Ingen plads er ledig, og ingen har det navn. Tjek stavemåden.
refusal-would-end-game = Den ændring ville afslutte det igangværende spil med det samme, så intet er gemt endnu.
refusal-two-moves = Du angav to forskellige træk. Hvilket mener du?
refusal-nobody-there = Der er ingen på den plads.
refusal-not-a-person = På den plads sidder en robot.
refusal-player-count = { $most ->
    [2] Spillet er for 2 spillere.
   *[other] Spillet er for 2 til { $most } spillere.
}
refusal-game-running = Et spil er allerede i gang.
refusal-no-game-running = Intet spil er i gang.
refusal-resent = Spillet er gået videre, siden siden blev vist, så intet blev spillet igen.
refusal-out-of-turn = Det er ikke din tur.
refusal-already-out = Du er allerede færdig med dette spil.
refusal-curtain-down = Træk forhænget fra først.
refusal-locked = Indstillingerne er låst, til dette spil er slut.
refusal-solo-rules-fixed = Indstillingerne i et solospil ligger fast, mens det er i gang.
refusal-one-game-only = Dette bord har ét spil, med samme indstillinger som alle andres.
refusal-needs-result = Et turneringsspil kan ikke aflyses. Værten kan indføre et resultat.
refusal-autopilot-off = Autopiloten er slået fra ved dette bord.
refusal-not-awaited = Autopiloten træder først til for andre efter { $seconds } sekunders ventetid.
refusal-host-is-here = Værten er her stadig.
refusal-timed-game = Ingen kan fjernes fra et spil med ur. Deres tid løber ud.
refusal-no-host = Dette bord har ingen vært. Indstillingerne og pladserne ligger fast.
refusal-rated-game = Et spil med rating beholder sine indstillinger og spillere, til det er slut.
refusal-rated-lapsed = Indstillingerne er gemt, men spillet er ikke startet: det ville være uden rating. Bliv enige igen, eller start det uden rating.
refusal-in-another-game = En af jer er i et andet direkte spil med rating. Dette kan starte, når det er slut.
refusal-no-time-to-give = Tid kan gives i et spil med dage pr. træk, til en modstander, der har turen, op til en måned.
refusal-opponent-is-here = Du kan kun kræve sejren i et direkte spil, når modstanderen har været væk i { $minutes } minutter på sin tur.
refusal-too-many-reactions = Du kan sige én ting hvert { $seconds }. sekund, og { $most } i et spil.
refusal-too-many-offers = Du har tilbudt det ofte nok i dette spil.

## Starting

start-solo = Spil alene
start-against-computer = Spil mod computeren
start-together = Spil med venner
start-more-games = Flere spil
start-when-paired = Start, så snart den anden kommer
game-resumed = Du havde dette spil i gang, så det fortsætter med de indstillinger, det begyndte med.
saved = Gemt.
no-cookies = Er det dit spil? Browseren sendte ingen cookie, så vi ved ikke, at det er dig. Tillad cookies her, og start forfra.
start-room = Åbn et rum
start-room-hint = Til op til { $most }, hver på sin mobil. Du får en kode at dele.
start-hot-seat = Spil på samme enhed
start-hot-seat-hint = Skriv mindst to navne, og send enheden rundt.
start-game = Start spillet
your-name = Dit navn
player-number = Spiller { $number }
password-optional = Pladsens adgangskode, hvis den har en
join-title = Deltag i et rum
join-code = Har du en rumkode?
join-go = Deltag

## Rules

rules-title = Indstillinger
rules-save = Gem indstillingerne
rules-this-game = Dette spil
rules-next-game = Næste spil
rules-at-once = Disse gælder med det samme
rules-from-next-game = Disse venter til næste spil
rules-end-game = Gem og afslut spillet
rules-lock = Lås indstillingerne
rules-lock-hint = En lås kan ikke ophæves, før spillet er slut.
rules-locked = Låst, til spillet er slut.
presets-hint = Eller vælg en opsætning:
rule-game = Spil
rule-mode = Spilleform
rule-on = Til
rule-off = Fra
rule-clock = Ur
rule-level = Niveau
rule-clock-increment = { $minutes } min + { $seconds } s
rule-clock-days = { $days ->
    [one] 1 dag pr. træk
   *[other] { $days } dage pr. træk
}
bad-rule-clock = »{ $typed }« er ikke et ur. Skriv off, eller minutter og tillægssekunder som 10m+5s (højst { $minutes } og { $seconds }), eller dage pr. træk som 3d (højst { $days }).
rule-clock-guess = { $seconds } s pr. gæt
bad-rule-guess-clock = »{ $typed }« er ikke et ur. Skriv off, eller sekunder pr. gæt som 30s (fra { $least } til { $most }), eller dage pr. gæt som 1d (højst { $days }).
rule-watch = Hvem må se med
watch-anyone = Alle med koden
watch-approved = De, der lukkes ind
watch-nobody = Ingen

## At a table

status-lobby = Venter på, at værten starter
status-lobby-host = Dit rum er åbent
status-your-turn = Din tur
status-your-turn-named = Din tur, { $name }
status-waiting = Venter på { $names }
status-next = { $name } er den næste
status-curtain = Giv enheden til { $name }
status-you-win = Du vandt!
status-winners = { $names } vandt
status-nobody-wins = Ingen vandt
status-lost = Ikke denne gang
status-cancelled = Spillet er aflyst
refresh = Opdater
reconnecting = Forbindelsen er afbrudt. Forbinder igen …
refresh-by-itself = Siden opdateres ikke. Tryk, så genindlæses den af sig selv.
sending = Sender …
not-sent = Ikke sendt. Det står her stadig: prøv igen.
back-to-table = ← Tilbage til bordet
curtain-hint = Alle andre: kig væk.
curtain-clock = Uret går for { $name }.
curtain-lift = Jeg er { $name }: vis mit bræt
curtain-restored = Denne side er dækket til, da den kan være en anden spillers.
hand-over = Giv videre til { $name }
play-again = Spil igen
rematch = Omkamp
rematch-offer = Tilbyd omkamp
rematch-offered = { $names } tilbyder omkamp.
ending-streak = Sejre i træk: { $streak } · Bedst: { $best }
ending-practice = Øvelse: din stime bliver på { $streak }.
next-level = Prøv niveau { $level }: { $name }
hint-ask = Tip
hint-try = Prøv { $play }.
hint-swap = Byt, og overtag den første sten.
hint-practice = Nu er det øvelse, uden rekorder.
status-practice = Øvelse
undo = Fortryd
review-practice = Et øvelsesspil, med tip eller fortrudte træk.
refusal-not-alone-with-robot = Tip og fortrydelse er kun til spil alene mod computeren.
refusal-no-take-backs = Man kan ikke fortryde i et spil, hvor noget er skjult.
refusal-nothing-to-take-back = Du har intet træk at fortryde.
ending-standing = Du har vundet { $won } af { $played } her.
review-open = Gennemgang
review-last = Gennemgang af sidste spil
review-title = Gennemgang
review-working = Motoren gennemgår trækkene …
review-not-yet-assessed = Et spil, der lige er slut, kan mangle her. Kig igen om lidt.
dealt-in-next = Du har en plads og er med fra næste spil.
you-are-watching = Du ser med.
next-game = med fra næste spil
unranked = Uden for rangliste: et spil med robot ændrer hverken stilling eller stimer.
players-title = Spillere
spectators = Ser med: { $names }
badge-you = dig
badge-host = vært
badge-robot = robot
standings = Stilling
standings-won = Vundet
standings-played = Spillet
clocks = Tid tilbage
clock-days = { $days } d { $hours } t
clock-hours = { $hours } t { $minutes } min
autopilot-for = 🤖 Autopilot for { $name }
take-host = Værten er væk: tag over
tools-label = Dette bord
resign = Giv op
resign-cost = Du taber dette spil.
resign-cost-streak = Du taber dette spil, og din stime på { $streak } slutter.
resign-cost-nothing = Dette spil tæller ikke, så din stime er sikker.
resign-cost-contest = Du taber dette spil, og det er dit eneste forsøg på denne kode.
resign-confirm = Ja, opgiv dette spil
lobby-needs-players = Spillet kan begynde, når nogen deltager, eller du sætter en robot ind.
lobby-starts-when-paired = Spillet starter, så snart den anden kommer. Gem ændrede indstillinger, før du deler koden.
invite-hint = Del denne kode eller dette link:
invite-link-hint = Invitér andre med dette link:
invite-qr = Vis QR-koden
invite-local-only = Kun denne computer kan nå serveren. For at lukke mobiler ind skal du starte den sådan og åbne den med computerens netværksadresse:
robot-add = Sæt en robot ind
robot-label = Robot
robot-hint = En robot ser kun det, en spiller på samme plads ville se.
door-title = Dette bord er privat
door-take-seat = Tag plads
door-full = Alle pladser er optaget.
door-have-seat = En af pladserne er min
door-take-back = Tag min plads tilbage
door-no-watching = Værten tillader ingen tilskuere.
door-watch-as = Eller bare se med, som
door-ask-to-watch = Bed om at se med
door-asked = Du har bedt om at se med. Venter på værten.
door-claim-hint = Er det din plads fra en anden enhed? Angiv adgangskoden, eller spørg værten.
door-claim = Bed værten om pladsen, der tilhører { $name }
door-claiming = Du har bedt om pladsen for { $name }. Sig dette tal til værten, så værten ved, at det er dig:
door-sit-or-return = Tag en plads, eller få din tilbage
door-sit-or-stop = Få en plads, eller hold op med at se
door-stop-watching = Hold op med at se med
door-refused = Du fik ikke den plads.
door-barred = Værten har sendt dig væk fra dette bord.
door-closed = Døren er lukket for nye. Adgangskoden til en plads åbner den stadig.
door-label = Døren
door-close = Luk døren for nye
door-open = Åbn døren
door-kept-out = Lukket ude: { $name }
door-let-back = Luk ind igen
door-strike = Slet navnet fra loggen
names-are-chosen = Folk vælger selv deres navn, så et navn beviser ingenting.
door-withdraw = Glem det
request-watch = { $name } beder om at se med.
request-seat = Nogen beder om pladsen for { $name }. Spørg, om dette tal står på skærmen hos { $name }:
request-owner-here = { $name } har dette bord åbent lige nu.
request-owner-away = { $name } har ikke været her det seneste minut.
request-has-password = Pladsen har en adgangskode, som ejeren kunne bruge i stedet.
request-no-password = Pladsen har ingen adgangskode.
request-cost = Vedkommende får alt at se, som { $name } ser, og den, der har pladsen nu, mister den.
request-confirm = Ja, giv den videre
request-let-in = Luk ind
request-hand-over = Overdrag den
request-refuse = Afvis
seats-title = Pladser og invitation
seat-label = Plads
seat-remove = Fjern
seat-make-host = Gør til vært
seat-remove-cost = Vedkommende taber dette spil.
seat-remove-frees = Vedkommende mister sin plads.
seat-remove-confirm = Ja, fjern
seat-hand-over-hint = Den, der har mistet sin plads, kan deltage under samme navn og bede dig om den.
password-title = Adgangskode til pladsen
password-hint = Med en adgangskode giver dit navn dig pladsen tilbage på en anden enhed.
password-is-set = Din plads har en adgangskode. Gem en tom for at fjerne den.
password-new = Ny adgangskode
password-save = Gem adgangskoden
password-saved = Adgangskoden til din plads er gemt.
password-removed = Din plads har ingen adgangskode nu.
leave = Forlad bordet
leave-cost = En anden kan tage din plads. Hvis du kommer tilbage, beholder du din stilling.
leave-confirm = Ja, opgiv min plads

## The log

log-title = Log
log-whole = Hele loggen
log-joined = { $by } tog plads.
log-robot-seated = { $by } satte { $about } ind.
log-left = { $by } gik.
log-removed = { $by } fjernede { $about }.
log-let-in = { $by } lukkede { $about } ind for at se med.
log-seat-taken-back = { $by } flyttede til en anden browser med adgangskode.
log-seat-handed-over = { $by } gav pladsen, der tilhører { $about }, til en ny browser.
log-host-passed = { $by } gjorde { $about } til vært.
log-host-taken = { $by } tog over som vært.
log-rules-changed = { $by } ændrede indstillingerne. { $changes }.
log-from-next-game = { $change } (fra næste spil)
log-locked = { $by } låste indstillingerne.
log-started = Spil { $number } begyndte.
log-won = Spil { $number } blev vundet af { $names }.
log-nobody-won = Ingen vandt spil { $number }.
log-called-off = Spil { $number } blev aflyst.
log-door-closed = { $by } lukkede døren for nye.
log-door-opened = { $by } åbnede døren.
log-was-removed = { $about } blev fjernet.
log-rules-were-changed = Indstillingerne blev ændret. { $changes }.
log-were-locked = Indstillingerne blev låst.
log-resigned = { $by } gav op.
log-rematch-declined = { $by } sagde nej til omkamp.
log-timed-out = { $by } løb tør for tid.
log-agreed-to-call-off = Spillerne blev enige om at aflyse spillet.
log-no-first-move = { $by } gjorde ikke sit første træk i tide.
log-adjudicated = Runden sluttede, før spillet var færdigt, og { $by } havde brugt mest tid.
log-never-came = Runden sluttede, og { $by } var ikke mødt op.
log-rated-lapsed = Næste spil har ikke længere rating: indstillingerne, spillerne eller et ønske er ændret.
log-time-given = { $by } gav { $about } en dag mere.
log-on-holiday = { $days ->
    [one] { $by } har ferie i en dag.
   *[other] { $by } har ferie i { $days } dage.
}
log-back-from-holiday = { $by } er tilbage fra ferie.
log-win-claimed = { $about } var gået, og { $by } krævede sejren.
log-autopilot = 🤖 Autopilot gættede for { $about }. { $by } trykkede på knappen.

## Playing together

guide-together-title = At spille sammen
guide-hot-seat = På én enhed ser du resultatet af dit træk og giver den videre. Hvor noget er skjult, hænger et forhæng, til næste spiller trækker det fra.
guide-room = I et rum spiller alle på hver sin telefon. Del koden, linket eller QR-koden. Værten starter det første spil, og alle kan tilbyde omkamp. Den, der kommer sent, er med fra næste spil, og den, der ikke får plads, kan se på, hvis værten tillader det.
guide-lobby = Har du ingen at spørge, så vælg »Find en modstander«. De spil har altid ur, og med et brugernavn kan de give rating.
guide-seat = Pladsen er din på alle enheder, du tilføjer under »Mig«. Har du mistet dem alle, deltager du under samme navn med pladsens adgangskode eller beder værten give dig den.
guide-clock = Et ur giver minutter til hele partiet og lægger sekunder til efter hver tur, eller giver dage til hvert træk. Det går også, mens du er væk, og du taber, hvis tiden løber ud. Sker det, før begge har trukket, aflyses partiet.
guide-host = Værten bestemmer indstillingerne og kan fjerne en spiller, lukke døren eller give rollen videre. Er værten væk i 3 minutter, eller lader spillet stå stille i 5, kan en anden spiller tage over.
guide-play = Spil

## Opening a file

import-file = Fil
import-paste = Eller indsæt teksten
import-go = Vis partiet
import-choose = Vælg et parti
import-empty = Der var intet at læse. Vælg en fil, eller indsæt teksten.
import-line = Linje { $line }: { $cause }
import-too-large = Filen er større end 1 MB.

## Your games

games-title = Mine spil
inbox-title = Venter på dig
prompt-round = Runde { $round } er begyndt
prompt-paired = Dit spil er begyndt
prompt-league-ends = Slutter { $time }. Spil tilbage: { $count }
prompt-call-off = Tilbyder at aflyse
prompt-request = Nogen står ved døren
prompt-start = Klar til, at du starter
prompt-rematch = Tilbyder omkamp
prompt-result = Slut: se, hvordan det gik
prompt-challenge = { $name } inviterer dig
games-waiting = { $count } spil venter på dig
games-their-move = Venter på andre
games-not-begun = Ikke startet endnu
games-between = Mellem spil
games-none = Du har ingen spil i gang.
games-more = Og { $count } mere
games-next = Næste spil
games-all = Alle
games-against = mod
games-won = Vandt
games-shared-win = Delt sejr
games-lost = Tabte
games-place = Plads { $place } af { $count }
games-called-off = Aflyst
games-by-resignation = ved opgivelse
games-by-removal = ved bortvisning
games-on-time = på tid
games-by-forfeit = uden kamp
lost-by-forfeit = Taberdømt
games-practice = øvelse

## The record

record-title = Mig
record-games = Afsluttede spil
record-no-games = Ingen endnu. Hvert spil, du afslutter, gemmes her med sin gennemgang.
record-older = Ældre spil
record-download = Hent mine spil
record-delete = Slet mine data
record-delete-hint = Dette sletter dine stimer, dit brugernavn og de spil, du har spillet alene eller på én enhed. Det tager dig ud af dine rum, fjerner dit navn fra spil med andre, lukker dine links og logger alle enheder ud. Det kan ikke fortrydes.
record-delete-confirm = Ja, slet det hele
record-deleted-title = Dine data er slettet
record-deleted = Linkene er lukket, og alle enheder er logget ud.
record-deleted-earlier = Denne enhed har andre spil, som ikke blev slettet:

## Devices, links and handles

devices-title = Dine enheder
devices-only-this = Dine spil er kun på denne enhed. Tilføj en mere, så kan begge tage din tur.
devices-this = Denne enhed
devices-unknown = En anden enhed
devices-seen = sidst set
devices-shared = delt
devices-shared-now = { $name } er logget ind på denne delte enhed, indtil browseren lukkes, eller den står ubrugt i { $hours } timer.
devices-add = Tilføj en enhed
devices-guest = Gæsten på denne enhed
devices-guest-hint = Disse spil blev spillet her uden at logge ind. Deres ure går videre, og de kommer tilbage, når du logger ud.
devices-guest-has-seat = Gæsten på denne enhed har en plads her. Log ud for at spille den.
devices-sign-out = Log ud
devices-sign-out-this = Log denne enhed ud
devices-sign-out-others = Log alle de andre ud
devices-sign-out-others-hint = Når du logger de andre ud, lukkes også alle de links, du har delt.
devices-last-way-in = Denne enhed er den eneste vej til dine spil. Vælg et brugernavn eller tilføj en enhed først, ellers mister du pladser, stimer og afsluttede spil.
devices-signed-out = Denne enhed er logget ud.
devices-others-signed-out = Alle andre enheder er logget ud, og dine links er lukket.
link-how = Scan denne kode eller åbn linket på den anden enhed.
link-care = Det virker én gang, inden for { $hours } timer. Den, der bruger det, spiller som dig, så giv det ikke til andre.
link-done = Færdig
link-empty = Dette link er tomt, så intet er ændret. Det kan være skrevet forkert, brugt eller for gammelt. Hent et nyt under »Mig« på den anden enhed.
link-unnamed = En spiller uden navn
link-finished = { $count ->
    [one] 1 afsluttet spil
   *[other] { $count } afsluttede spil
}
link-tables = { $count ->
    [one] 1 bord
   *[other] { $count } borde
}
link-sign-in-title = Log ind som denne spiller?
link-sign-in-hint = Denne enhed får så spillerens pladser, spil og stimer. Fortsæt kun, hvis det er dig.
link-own-title = Allerede logget ind
link-own = Dette link gælder den spiller, som denne enhed allerede er.
old-link-title = Kopiér disse spil?
old-link-hint = Du får din egen kopi af stimerne, de afsluttede spil, øvelserne og ordbogen oven i det, du har. Pladser, brugernavn og rating følger ikke med, og intet ændres for ejeren.
old-link-copy = Kopiér dem til mig
old-link-copied = Spillene er kopieret og er nu også dine.
old-link-too-many = De spil er kopieret til så mange spillere, som de kan blive, så intet er ændret.
handle-title = Vælg brugernavn og adgangskode
handle-change = Skift brugernavn eller adgangskode
handle-hint = Brugernavn er valgfrit. Med det kan du spille med rating og logge ind på enhver enhed, selv hvis du mister denne. Adgangskoden skal have mindst { $least } tegn, og vi kan ikke sende dig en ny.
handle-public = Brugernavnet bliver offentligt: i resultatlister, når du søger en modstander, og på en profil med dine ratings og spil med rating. Alle kan åbne gennemgangen af et spil med rating, der ikke blev spillet i et rum. Dine andre spil forbliver private.
handle-label = Brugernavn
handle-password = Adgangskode
handle-current-password = Din nuværende adgangskode
handle-new-password = Ny adgangskode, hvis du vil skifte
handle-change-hint = En ny adgangskode logger dine andre enheder ud. Ingen andre kan tage dit gamle brugernavn i { $days } dage. Har du glemt adgangskoden, kan administratoren nulstille den.
handle-save = Gem
handle-saved = Brugernavnet og adgangskoden er gemt.
handle-password-changed = Den nye adgangskode er gemt, og dine andre enheder er logget ud.
handle-wrong-password = Det er ikke din nuværende adgangskode, så intet er ændret.
handle-taken = Det brugernavn er optaget eller ligner et, der er. Vælg et andet.
handle-resting = Nogen opgav det brugernavn, eller et der ligner, inden for de seneste { $days } dage. Vælg et andet.
handle-bad-length = Et brugernavn har { $least } til { $most } tegn.
handle-bad-space = Et brugernavn har ingen mellemrum. Brug - eller _ i stedet.
handle-bad-character = Et brugernavn har kun bogstaver, cifre, - og _, ikke »{ $symbol }«.
handle-short-password = Adgangskoden skal have mindst { $least } tegn.
sign-in = Log ind
sign-in-invitation = Har du spil på en anden enhed?
sign-in-without = Mangler du brugernavn eller adgangskode? Åbn »Mig« på den enhed, der har dine spil, og tryk på »Tilføj en enhed«.
sign-in-shared = Dette er en delt enhed
sign-in-shared-hint = Så logges du ud, når browseren lukkes eller står ubrugt i { $hours } timer.
sign-in-bring = Tag de spil med, der er spillet her
sign-in-bring-hint = Du får en kopi af stimerne og spillene, men ikke pladserne. Gæsten kommer tilbage, når du logger ud.
sign-in-replaces = Dette logger { $name } ud af denne enhed.
sign-in-wrong = Det brugernavn og den adgangskode hører ikke sammen.
sign-in-done = Denne enhed er logget ind.

## Streaks

tally-streak = Sejre i træk
tally-best = Bedste
tally-played = Spillet
tally-lost = Tabt
tally-chart = Antal gæt
tally-streak-line = Sejre i træk: { $streak }

## Codebreaker

code-title = Kodeknækkeren
code-tagline = Knæk den skjulte kode af farvede pinde med så få gæt som muligt.
code-letters = RBNGLOCMES
code-colours = rød, blå, grøn, gul, lilla, orange, cyan, magenta, lime, sølv
code-answer = { $black } { $black ->
    [one] sort
   *[other] sorte
}, { $white } { $white ->
    [one] hvid
   *[other] hvide
}
code-legend-black = rigtig plads
code-legend-white = rigtig farve, forkert plads
code-robot = Ole, { $age } år
code-setup = { $pegs } pinde, { $colours } farver, { $guesses } gæt
code-setup-no-repeats = { $pegs } pinde, { $colours } farver, uden gentagelser, { $guesses } gæt
code-no-repeats = uden gentagelser
code-at-most = højst { $guesses } gæt
code-rule-pegs = Pinde
code-rule-colours = Farver
code-rule-repeats = Gentagelser
code-rule-guesses = Gæt
code-rule-pace = Tempo
code-rule-autopilot = Autopilot
code-rule-help = Hjælp
code-rule-help-seat = Hjælp til plads { $seat }
code-rule-preset = Opsætning
code-pace-turns = På skift
code-pace-together = Alle på én gang
code-help-none = Ingen
code-help-guard = Vagt
code-help-count = Koder tilbage
code-help-advice = Råd
code-help-as-all = Som alle ({ $level })
code-preset-classic = Klassisk 4×6
code-preset-super = Super 5×8
code-preset-bulls = Tyre og køer
code-bad-length = Et gæt har { $wanted } pinde, og dette har { $got }.
code-bad-colour = »{ $symbol }« er ikke en farve i dette spil. Brug bogstaverne { $letters } eller cifrene { $digits }.
code-bad-repeat = Farver må ikke gentages i dette spil, og { $colour } står to gange.
code-bad-too-few-colours = Uden gentagelser kræver { $pegs } pinde mindst { $pegs } farver, ikke { $colours }.
code-bad-guesses-used = Nogen har allerede brugt { $used } gæt, så grænsen kan ikke være lavere.
code-secret-hidden = Den skjulte kode
code-secret-was = Koden var
code-guess-of = Gæt { $number } af { $limit }
code-last-guess = Sidste gæt
code-your-rows = Dine gæt
code-first-hint = Tryk på farver for at fylde rækken og på en pind for at tage den ud. Farver må gentages.
code-first-hint-no-repeats = Tryk på farver for at fylde rækken og på en pind for at tage den ud. Ingen farve gentages.
code-spectator-hint = Rækkerne er skjult, til spillet er slut.
code-hole = Pind { $number }:
code-hole-empty = tom
code-hole-untouched = ikke valgt
code-type-label = Skriv et gæt
code-type-example = eller skriv { $example }
code-from-last-row = Sidste række
code-guess = Gæt
code-guard = { $guess } kan ikke være koden: række { $row } ville så have fået { $would }, men den fik { $got }.
code-guard-change = Ret
code-guard-anyway = Gæt alligevel
code-possible = { $count ->
    [one] 1 mulig kode.
   *[other] { $count } mulige koder.
}
code-practice = Træningsspil: med råd tæller det ikke.
code-you-cracked = Du knækkede den! De andre spiller runden færdig.
code-you-are-out = Du er ude af dette spil. Koden vises, når det er slut.
code-someone-cracked = Knækket af { $names }. Dette er sidste runde.
code-progress-guessing = { $used ->
    [one] 1 gæt
   *[other] { $used } gæt
}
code-progress-cracked = ✓ knækkede den på { $used }
code-progress-resigned = gav op efter { $used }
code-progress-removed = fjernet efter { $used }
code-progress-timed-out = tiden udløb efter { $used }
code-by-autopilot = Autopilot
code-by-advice = Efter råd
code-mark-sound = Godt
code-mark-inaccuracy = Upræcist
code-mark-mistake = Fejl
code-mark-blunder = Brøler
code-guide-aim = Serveren trækker en hemmelig kode, som standard 4 pinde af 6 farver, og du har 10 gæt til at finde den. Hvert gæt besvares med en sort markør for hver pind med rigtig farve på rigtig plads og en hvid for hver pind med rigtig farve på forkert plads. Svaret siger aldrig, hvilke pinde det gælder.
code-guide-example = Her står koden øverst. Den første røde står på rette plads og giver én sort. Koden har én blå, men et andet sted, så de to blå giver én hvid tilsammen.
code-guide-input = Tryk på en farve for at sætte den i det første ledige hul og på en pind for at tage den ud. »Sidste række« begynder fra dit sidste gæt. Du kan også skrive bogstaver eller cifre:
code-guide-together = Med andre gætter alle på samme kode, og hver ser kun sine egne rækker. Runden, hvor koden først knækkes, spilles færdig, og alle, der knækker den i den runde, vinder. Slipper gættene op, vinder ingen.
code-guide-clock = Uret er en tid for hvert gæt, og løber den ud, er du ude.
code-guide-solo = Solospil opbygger en stime, én for hver opsætning. At give op efter et gæt er et nederlag. Med hjælp på niveau 3 er spillet træning og tæller ikke.
code-guide-help-0 = Ingen hjælp.
code-guide-help-1 = Vagten. Før den tager imod et gæt, der ikke kan være koden, udpeger den rækken, der udelukker det. Du kan gætte alligevel, hvilket nogle gange er klogt, og ingen andre får det at vide.
code-guide-help-2 = Du ser også, hvor mange koder der stadig er mulige, men ikke hvilke.
code-guide-help-3 = Du kan også bede om det bedste gæt efter fem kriterier. Med højst tre gæt tilbage får du også satsningen: gættet med størst chance for at knække koden i tide.
code-guide-autopilot = Hvor autopiloten er slået til, kan den gætte for dig eller for en spiller, I har ventet på i 45 sekunder. Den vælger en tilfældig mulig kode, med vilje ikke den bedste, og den, der trykkede, ser ikke rækken.
code-guide-robots = Værten i et rum kan sætte robotter ind. Ole på 5 gætter en tilfældig mulig kode, på 8 tænker han halvdelen af gangene, og på 12 spiller han altid minimax.
code-guide-engine = Motoren får aldrig koden eller de andres rækker at vide. Den ser kun dine rækker og regner hver kode, der passer til dem, for lige sandsynlig. Det bedste gæt er derfor bedst i gennemsnit og kan gå dårligere end et heldigt. Den ved ikke, hvor tæt på de andre er. På de største brætter kan de to sekunder slippe op, og så siger den, hvad den udelod.
code-lesson-no-keys = Ingen markører
code-lesson-no-keys-text = Denne kode har to pinde. Gættet fik ingen markør, så ingen af dets farver er med i koden. Hvad er koden?
code-lesson-white-keys = Hvide markører
code-lesson-white-keys-text = En hvid markør er den rigtige farve på det forkerte sted. Her er der to. Hvad er koden?
code-lesson-black-keys = Sorte markører
code-lesson-black-keys-text = En sort markør er den rigtige farve på det rigtige sted, men den siger ikke hvilken. Brug begge rækker til at finde koden.
code-lesson-counting = At tælle farver
code-lesson-counting-text = Hver pind i koden giver højst én markør, så en række med én farve tæller den farve. Den sidste række giver dig rækkefølgen.
code-lesson-every-row = Hver række tæller
code-lesson-every-row-text = Før du gætter, så spørg for hver række: Ville den have fået disse markører, hvis mit gæt var koden? Kun én kode består her.
code-lesson-opening = Det første gæt
code-lesson-opening-text = Alle 1.296 koder er mulige, og svaret lader kun nogle af dem stå tilbage. Find en åbning, der efterlader få, uanset svaret.
code-lesson-splitting = At dele jævnt
code-lesson-splitting-text = Et gæt sorterer de mulige koder i bunker, én for hvert svar. Find et gæt, der giver mange små bunker.
code-lesson-cannot-win = Et gæt, der ikke kan vinde
code-lesson-cannot-win-text = Kun den sidste pind er ukendt, og at prøve dens fire farver efter tur kan tage fire gæt. Find et gæt, der ikke kan være koden, men som skiller dem ad.
code-grid-consistent = Stjernen betyder, at hvert gæt kunne have været koden.
split-title = Sådan deler et gæt koderne
split-hint = Hver søjle er de koder, der ville være tilbage efter det svar. Korte, jævne søjler fortæller mest.
split-answer = Svar
split-most = Tilbage i værste fald
split-mean = I snit
split-bits = Bit
split-guess = Gæt { $number }
split-compare = Sammenlign
split-others = Vis det stort, eller sammenlign andre gæt
split-large = Vis det stort
solver-method = Sådan vælges rådet

## Codebreaker's advice

advice-ask = Bed om råd
advice-not-allowed = Råd er for spillere, der stadig gætter, med hjælp på niveau 3.
advice-criterion = Kriterium
advice-play = Spil det
advice-others = Andre kriterier
advice-optimal = Optimal
advice-optimal-asks = Hvilket gæt kræver færrest gæt i alt, i gennemsnit?
advice-minimax = Minimax
advice-minimax-asks = Hvilket gæt efterlader færrest koder efter sit værste svar?
advice-entropy = Entropi
advice-entropy-asks = Hvilket gæt får mest information ud af svaret?
advice-expected = Forventet størrelse
advice-expected-asks = Hvilket gæt efterlader færrest koder i gennemsnit?
advice-parts = Flest dele
advice-parts-asks = Hvilket gæt kan få flest forskellige svar?
advice-total = { $average } gæt mere i gennemsnit.
advice-worst = Koder tilbage, højst: { $count }.
advice-bits = { $bits } bit.
advice-left = Koder tilbage, i snit: { $left }.
advice-answers = { $count ->
    [one] 1 svar.
   *[other] { $count } forskellige svar.
}
advice-partial = Tiden løb ud: kun { $searched } af { $of } koder blev undersøgt.
advice-unproved = Tiden løb ud: dette gennemsnit kan nås, men et andet gæt kan være bedre.
advice-out-of-reach = Optimalt spil er uden for rækkevidde her, så dette er gættet efter forventet størrelse.
advice-gamble = Satsningen
advice-gamble-chance = { $within ->
    [one] Størst chance med sidste gæt:
   *[other] Størst chance inden for { $within } gæt:
} { $chance } % ({ $cracked } af { $count } koder).
advice-gamble-unproved = Tiden løb ud: chancen er mindst så stor, og et andet gæt kan være bedre.
advice-sure-loss = Dette kan ikke være koden, så det ville tabe med dit sidste gæt.
solver-title = Råd til et rigtigt bræt
solver-hint = Indtast hvert gæt med det svar, det fik.
solver-black = Sorte
solver-white = Hvide
solver-within = Gæt tilbage bagefter
solver-within-more = Flere end 3
solver-add = Tilføj rækken
solver-use = Brug det
solver-edit = Ret række { $row }
solver-edit-hint = Tryk på en række for at rette den.
solver-empty-row = Ingen række blev tilføjet, for den havde ingen pinde.
solver-remove = Fjern række { $row }
solver-removed = Række { $row } er fjernet.
solver-undo = Læg den tilbage
solver-new = Begynd forfra, eller ændr brættet
solver-start = Begynd forfra
solver-solved = Det er koden.
solver-out-of-guesses = Der er ikke flere gæt.
solver-too-many = Brættet har plads til højst { $most } rækker.
solver-bad-row = Række { $row }: { $cause }
solver-bad-form = Skriv en række som 1122=1,0: gættet, så antal sorte og hvide.
solver-bad-answer = Intet gæt med { $pegs } pinde kan få { $answer }.
solver-contradiction = { $count ->
    [one] Ingen kode giver svaret i række { $rows }. Tjek det.
   *[other] Svarene i række { $rows } modsiger hinanden: ingen kode passer til dem alle. Tjek dem.
}

## Codebreaker in chat

chat-help =
    Kodeknækkeren: jeg vælger en hemmelig kode på 4 cifre fra 1 til 6, gentagelser er tilladt, og du har 10 gæt.
    Hvert gæt får et `x` for hvert rigtigt ciffer på rigtig plads, så et `o` for hvert rigtigt ciffer på forkert plads. De siger aldrig hvilke cifre.
    `!mm start` begynder et spil. At begynde forfra efter et gæt er et nederlag.
    `!mm g 1234` gætter, og det gør `!mm 1234` også.
    `!mm daily` spiller dagens kode, i en direkte besked eller med `/mm daily`.
    `!mm giveup` viser koden, og computeren vinder.
    `!mm score` viser din stilling og stime på denne server.
    `!mm top` viser serverens top ti.
    `!mm hint` giver antallet af mulige koder og det bedste gæt. Det afslutter din stime.
    `!mm review` bedømmer dit seneste spil.
    `!mm delete` sletter alt, hvad der er gemt om dig, efter at have spurgt.
    `!mm help` viser dette. I Discord kan du også bruge `/mm`, nævne mig eller sende mig en direkte besked.
chat-unknown = Den kommando kender jeg ikke. `!mm help` viser dem.
chat-delete-ask = Dette sletter alt, hvad der er gemt om dig, på alle servere: dine spil, stillinger, stimer, dagens koder og dit navn. Det kan ikke fortrydes. For at fortsætte, skriv `!mm delete confirm` (`/mm delete confirm`).
chat-deleted = Alt, hvad jeg havde gemt om dig, er slettet. Beskederne i chatten bliver stående.
chat-started = Et nyt spil er begyndt: 4 cifre fra 1 til 6, gentagelser er tilladt, 10 gæt. Gæt sådan: `!mm g 1234`
chat-daily = Dagens kode { $date }: 4 cifre fra 1 til 6, 10 gæt, ét forsøg. Kun du ser dette. Gæt med `/mm 1234`, eller i en direkte besked med `1234`.
chat-daily-played = Du har spillet dagens kode { $date }. En ny kommer ved midnat.
chat-daily-private = Dagens kode spilles, hvor ingen andre ser den: brug `/mm daily`, eller send mig `daily` i en direkte besked.
chat-daily-full = Dagens kode har så mange spillere, som den kan tage.
chat-daily-no-hints = Dagens kode har ingen hints.
chat-bad-length = Et gæt har { $wanted } cifre, og det der har { $got }. Intet gæt blev brugt.
chat-bad-digit = »{ $symbol }« er ikke et ciffer fra 1 til 6. Intet gæt blev brugt.
chat-no-game = Du har intet spil her. `!mm start` begynder et.
chat-nothing-to-review = Du har ikke afsluttet et spil her endnu.
chat-score =
    Du { $won } : { $lost } Computeren
    Stime: { $streak }
chat-leader = { $place }. { $name }: { $won } vundet
chat-no-leaders = Ingen har vundet her endnu.
chat-hint = { $possible } Det bedste gæt er { $guess }. Din stime er afsluttet.
chat-hint-unproved = { $possible } Det bedste gæt, jeg nåede at finde, er { $guess }. Din stime er afsluttet.
chat-best-was = bedst { $guess }
chat-full-review = Hele gennemgangen: { $link }
chat-slash = Spil Kodeknækkeren mod computeren
chat-slash-option = start, daily, et gæt som 1234, giveup, score, top, hint, review eller help

## Codebreaker's review

review-no-guesses = Der blev ikke gættet.
review-you-took = Du brugte { $count }.
review-took = { $name } brugte { $count }.
review-you-missed = Du knækkede den ikke på { $count }.
review-missed = { $name } knækkede den ikke på { $count }.
review-your-par = Par er { $par }: dine valg kostede { $lost } og uheld { $luck }.
review-your-par-lucky = Par er { $par }: dine valg kostede { $lost }, og held sparede { $luck }.
review-par = Par er { $par }: valgene kostede { $lost } og uheld { $luck }.
review-par-lucky = Par er { $par }: valgene kostede { $lost }, og held sparede { $luck }.
review-good-guesses = Gode gæt: { $good } af { $count }.
review-played-best = Spillede bedst
review-luckiest = Heldigst
review-mattered = Gæt { $number } betød mest
review-mattered-cost = Det kostede { $lost } gæt i forhold til optimalt spil.
review-mattered-loss = Det efterlod i snit { $loss } mere af koderne end det bedste gæt.
review-mattered-last = { $count ->
    [one] Det var sidste gæt, og det smed en sikker sejr væk.
   *[other] Det var sidste gæt, og det smed en chance på 1 ud af { $count } væk.
}
review-mattered-lucky = Intet gæt kostede meget, og dette fik det venligste svar.
review-mattered-unlucky = Intet gæt kostede meget, men dette fik det sværeste svar.
review-every-guess = Alle gæt
review-par-from-here = Par herfra: { $par } gæt.
review-could-win = Kunne vinde
review-method-par = Par er det antal gæt, som optimalt spil bruger i snit. Et gæt spilder så meget, som det lægger til snittet, og svaret er held med så meget, som det trækker fra. En sejr tager altså par, plus det spildte, minus heldet. Med andre spillede den bedst, som spildte mindst pr. gæt.
review-before = Før
review-could-not-win = Dette gæt kunne ikke være koden.
review-leaves = Efterlader { $left } koder i gennemsnit, hvor det bedste gæt efterlader { $best }: et spild på { $loss } % af de mulige koder.
review-skill = Dygtighed
review-last-allowed = Som sidste tilladte gæt vurderes det kun efter, om det kunne vinde.
review-cost = Reel pris
review-guesses-lost = { $lost } gæt i forhold til optimalt spil.
review-luck = Held
review-answer-left = { $count ->
    [one] Svaret efterlod 1 kode.
   *[other] Svaret efterlod { $count } koder.
}
review-even = Det er omtrent som gennemsnittet.
review-answer-cracked = Det knækkede koden.
review-lucky = Det var held: under gennemsnittet med { $share } af koderne.
review-unlucky = Det var uheld: over gennemsnittet med { $share } af koderne.
review-luck-saved = Det var held og sparede { $guesses } gæt.
review-luck-cost = Det var uheld og kostede { $guesses } gæt.
review-try-again = Prøv igen herfra
review-show-best = Vis det bedste gæt
review-try-title = Prøv gæt { $number } igen
review-your-try = Dit forsøg
review-judge = Bedøm dette gæt
review-curve = Mulige koder efter hvert svar, på logaritmisk skala
review-share = Del
review-share-grid = Dette gitter afslører intet. Ét tryk markerer det:
review-share-link = Dette link viser koden og alle rækker. Gør du koden til en dyst, spiller vennerne den først:
review-method-title = Sådan bedømmes gættene
review-method = En vurdering bygger på det, der var kendt før gættet, aldrig på svaret. Spildet er, hvor mange flere koder det efterlader i snit end det bedste gæt, som andel af de mulige: 5 % er en unøjagtighed, 10 % en fejl og 25 % en brøler. Et gæt, der er lige så godt som det optimale, er altid godt, og et sidste gæt, der ikke kan vinde, er en brøler.
lesson-ruled-out = Række { $row } udelukkede dette gæt: den fik { $got }, og med denne kode ville den have fået { $would }.
lesson-absent = { $count ->
    [one] Række { $rows } udelukker { $colours }.
   *[other] Rækkerne { $rows } udelukker { $colours }.
}
lesson-placed = Pind { $peg } måtte være { $colour }.
lesson-codes-left = { $count ->
    [one] Én kode var tilbage:
   *[other] Disse { $count } koder var tilbage:
}
skill-percent = { $percent } %
skill-guesses-lost = Spildte gæt
skill-one-step = Spild, ét trin
skill-luck = Held { $luck }
skill-one-step-note = Optimalt spil er uden for rækkevidde på dette bræt, så ved lighed vinder mindst spild, set ét gæt frem.
trend-guesses = Gæt i snit
trend-lost = { $measure } pr. spil
trend-better = Du spiller bedre.
trend-worse = Du har spildt mere på det seneste.
trend-level = Ingen ændring ud over, hvad tilfældet kan give.
trend-how = Pilene går fra første til sidste halvdel af dine { $count } seneste spil, og hver søjle er det spildte i ét spil.
trend-too-few = Efter { $least } spil ser du din udvikling.

## Drills

drills-title = Øvelser
drills-hint = En stilling, hvor du fejlede, kommer igen som opgave næste dag, og derefter med længere mellemrum, så længe du klarer den.
drills-tagline = Korte opgaver fra dine egne spil
drills-due = { $count ->
    [one] 1 øvelse venter
   *[other] { $count } øvelser venter
}
drills-later = Kommer tilbage senere: { $count }
drills-none = Ingen opgaver venter. De kommer fra de spil, du spiller.
drill-fit = { $count ->
    [one] Én kode passer: find den
   *[other] { $count } koder passer: find én
}
drill-best = Find et gæt lige så godt som det bedste
drill-check = Tjek
drill-right = Rigtigt!
drill-wrong = Ikke den. Prøv igen.
drill-comes-back = Den kommer tilbage
drill-next = Næste øvelse
drill-link = Alle kan prøve denne øvelse med linket:
drills-endless = Opgaver uden ende
drills-level = Niveau { $level } af { $most }. Det følger dine svar.
review-drills = Disse træk blev til øvelser
review-drill-move = Træk { $number }
course = Kursus
course-of = Lær { $game }
course-tagline = { $count } korte lektioner, med et bræt at trykke på
course-done = { $done } af { $count } lektioner er klaret
course-begin = Til lektion { $number }
course-play = Spil et parti nu
lesson-done = Klaret
lesson-next = Næste lektion
lesson-skip = Spring lektionen over
puzzles-title = Opgaver
puzzle-no-answer = Det var ikke noget svar. Lav et træk på brættet, eller skriv et.
puzzle-result = Du fik { $score }
puzzle-missed = Ingen point
puzzle-points = { $points } point af { $top }
puzzle-progress = { $count } besvaret
puzzle-share-missed = Misset
puzzle-ranking = Det højeste resultat står først. Alle havde de samme stillinger, så held spiller ingen rolle.
puzzle-mean = Gennemsnittet er { $score }.
puzzle-solved-by = Nr. { $number }: { $solved } af { $count } fandt den
puzzle-daily-play = Spil dagens opgaver
puzzle-daily-play-earlier = Spil denne dags opgaver
puzzle-daily-late-hint = Opgaver, der påbegyndes efter deres dag, tæller hverken for din stime eller stillingen.
puzzle-daily-to-today = Til dagens opgaver
puzzle-daily-next = Nye opgaver om
puzzle-daily-nobody = Ingen gjorde disse opgaver færdige på dagen.
puzzle-calendar-hint = Ét point er nok til at holde stimen. Tryk på en tidligere dag for at spille den, uden for stimen.
puzzle-challenge-title = Prøv mine opgaver
puzzle-challenge-offer = Spil et nyt sæt opgaver, og udfordr så venner til at slå dit resultat.
puzzle-challenge-link = Den, der åbner dette link, får de samme opgaver:
puzzle-event-format = Samme opgaver
puzzle-event-tagline = Op til { $most } personer løser de samme opgaver på hver sin telefon, mod ét ur.
puzzle-event-stop-cost = De, der stadig løser, beholder kun de point, de har.

## Contests

contests-own = Arrangementer og dyster
contest-players = { $count ->
    [one] 1 spiller
   *[other] { $count } spillere
}
contest-go-on = Fortsæt dit spil
contest-you-cracked = Du knækkede den på { $used }.
progress-not-begun = spillede ikke
progress-missed = ikke knækket
standings-place = Plads
standings-points = Point
standings-anonymous = Anonym
standings-by-points = Efter point
standings-spread = Margin
standings-buchholz = Buchholz
denied-no-peeking = Ingen snyd
denied-no-contest = Der findes ingen sådan dag, dyst eller noget sådant arrangement. Tjek linket eller koden.
denied-not-played = Du kan stadig selv spille denne, så spillet er skjult, indtil du har gjort det.
denied-round-not-over = Dette spil er skjult, indtil runden er slut.
denied-no-challenge = Kun dit eget solospil af Kodeknækkeren kan blive en dyst, og ikke dagens kode eller en runde i et arrangement.
denied-no-daily = Der findes ingen dagens opgave til det spil eller de brikker.
denied-no-puzzles = Dette websted har ingen opgaver til det spil, eller ingen ordliste til de brikker.
denied-deal-not-ready = Opgaverne er stadig ved at blive lavet. Prøv igen om lidt.
denied-round-fixed = Kun en runde, der ikke er begyndt, kan få andre valg.
denied-game-running = Gør spillet færdigt først.
denied-full = Der er fuldt: { $most } kan være med.
denied-name-taken = Det navn er optaget her. Vælg et andet.
denied-door-closed = Døren er lukket for nye.
denied-barred = Værten har fjernet dig fra dette arrangement.
denied-not-entered = Deltag i arrangementet først.
denied-round-running = En runde er stadig i gang. Afslut den først.
denied-no-round = Ingen runde er i gang.
denied-event-running = Arrangementet er ikke slut endnu.
denied-members-only = Arrangementet er for medlemmerne af en gruppe. Bed en af dem om gruppens link.
denied-not-group-admin = Kun gruppens administratorer kan tilmelde et medlem. Bed dem deltage fra deres egen enhed.
denied-too-few = En runde kræver mindst to, der spiller.
denied-schedule-fixed = Alle-mod-alle-turneringen er begyndt og har ingen ledig plads. Schweizer og liga tager imod efternølere når som helst.
denied-no-round-to-sit-out = Der er ingen kommende runde at sidde over.
denied-no-pairing = Arrangementet har ikke sådan et spil mellem to.
denied-impossible-scores = Intet spil ender med de to resultater. Tjek dem.
denied-unusual-scores = Et af resultaterne er meget usædvanligt, så det er ikke gemt endnu. Er det rigtigt?
denied-already-in = Den enhed har allerede en plads her.
denied-which-claim = Flere beder om den plads. Svar den, der har nummeret på sin skærm.
denied-rated-seat = Pladsen er i et spil med rating og kan først gives videre, når det er slut.
denied-host-is-here = Værten har gjort noget inden for de sidste { $minutes } minutter.

## The daily code

daily-title = Dagens kode
daily-tagline = Én kode om dagen for alle, og ét forsøg hver.
daily-waits = Dagens venter
daily-play = Spil dagens kode
daily-play-earlier = Spil denne dags kode
daily-late-hint = En kode, der påbegyndes efter sin dag, tæller hverken for din stime eller stillingen.
daily-to-today = Til dagens kode
daily-next = Næste kode om
daily-streak = Dage i træk
daily-streak-line = { $days ->
    [one] 1 dag i træk
   *[other] { $days } dage i træk
}
daily-see-standings = Se dagens stilling
daily-standings-hidden = Hvordan de andre klarede sig ville være et hint, så du ser det, når du har spillet.
daily-nobody = Ingen gjorde denne kode færdig på dagen.
daily-by-guesses = Efter gæt
daily-by-skill = Uden held
daily-rule = Færrest gæt først, og derefter færrest spildte gæt i forhold til optimalt spil.
daily-rule-skill = De, der knækkede den, kun efter spildte gæt i forhold til optimalt spil.
daily-spread = Gæt, som alle brugte
daily-honour = En anden browser kan bruges til snyd, så stillingen hviler på ære.
daily-handles = Kun spillere med brugernavn vises med navn.
daily-choose-handle = Vælg et brugernavn
calendar-months = januar, februar, marts, april, maj, juni, juli, august, september, oktober, november, december
calendar-weekdays = ma, ti, on, to, fr, lø, sø
calendar-date = { $day }. { $month } { $year }
calendar-hint = Tryk på en tidligere dag for at spille dens kode, uden for din stime.

## Challenges

challenge-title = Dyst
challenge-make = Prøv min kode
challenge-hint = Tag en dyst med venner om samme kode, og sammenlign rækker bagefter.
challenge-own = Din dyst
challenge-by = Dyst med { $name }
challenge-play-first = Det spil er blevet en dyst. Spil den først, så åbnes gennemgangen.
challenge-invitation = Knæk samme kode med samme indstillinger, og se derefter alles rækker side om side.
challenge-link = Den, der åbner dette link, spiller samme kode:
challenge-compare = Sammenlign med de andre
challenge-nobody-yet = Ingen andre er færdige endnu. Denne side står under »Mine spil«.
challenge-own-code = Spil en ny kode

## Events

event-host = Hold et arrangement
event-tagline = Op til { $most } personer knækker de samme koder på hver sin telefon, mod ét ur.
event-host-hint = Du får en kode at dele og en side til projektoren. Du starter hver runde og behøver ikke at spille.
event-rounds = Runder
event-minutes = Minutter pr. runde
event-seconds = Sekunder pr. runde
event-open = Åbn arrangementet
event-named = Arrangement { $code }
event-join = Deltag
event-play-too = Spil selv med
event-waiting = Starter snart
event-round = Runde { $round } af { $rounds }
event-round-short = Runde { $round }
event-round-over = Runde { $round } af { $rounds } er slut
event-round-ended = Runde { $round } er slut
event-over = Arrangementet er slut
event-moves-on = Denne side går videre af sig selv.
event-to-board = Til dit bræt
event-back = Tilbage til arrangementet
event-awaits-round = Koden og din gennemgang kommer, når runden er slut.
event-start = Start runde { $round }
event-stop = Afslut runden nu
event-stop-cost = De, der stadig gætter, får ingen point for den.
event-stop-confirm = Ja, afslut den
event-projector = Projektor
event-people = Deltagere, dør
event-download = Hent stillingen (CSV)
event-done = Færdige: { $done } af { $count }
event-reviews = Dine gennemgange
event-plan = { $rounds ->
    [one] Én runde på { $time } min.
   *[other] { $rounds } runder på { $time } min.
}
event-rule = En kode knækket på første gæt giver { $most } point, og hvert gæt mere ét mindre. En, der ikke knækkes, giver 0.
event-ties = Ved lighed vinder færrest spildte gæt i forhold til optimalt spil, i de knækkede runder.
event-way-in = Scan dette, eller gå til { $site } og skriv rumkoden:
event-best-game = Bedst spillet:
event-first-guesses = Første gæt
event-shape = Formet som
event-best-by-one-step = Bedst, set ét gæt frem
event-door-open = Alle med koden kan deltage, også midt i en runde.
event-new-name = Nyt navn
event-rename = Omdøb
event-remove-cost = De forlader stillingen og taber igangværende spil. Du kan lukke dem ind igen. Luk døren for at holde en anden af deres browsere ude.
event-format = Format
event-where = Hvor der spilles
event-days = Dage
event-on-boards = På rigtige brætter
event-on-phones = På mobil
event-on-boards-hint = Du tilføjer spillerne og indfører resultaterne. Ingen behøver en enhed.
event-rated-label = Med rating, mellem spillere med brugernavn
event-join-as = Deltag som { $name }
event-invite-late = Inviter dem, der kommer sent
event-state-running = I gang
event-state-over = Slut
event-all-games = Alle spil og runder
event-download-moves = Hent alle træk (CSV)
event-again = Igen med de samme
event-to-sequel = Til næste arrangement
event-finish = Afslut arrangementet her
event-finish-cost = Der spilles ikke flere runder, og stillingen er endelig.
event-cancel = Aflys arrangementet
event-cancel-cost = Det slettes, og koden holder op med at virke.
event-add-people = Tilføj personer
event-add-title = Tilføj personer uden enhed
event-add-names = Navne, ét på hver linje
event-add = Tilføj dem
event-rest = Sid over i næste runde
event-you-rest = Du sidder over i næste runde.
event-you-left = Du har trukket dig. Dine resultater står ved magt.
event-come-back = Spil videre alligevel
event-withdraw = Træk dig fra arrangementet
event-withdraw-cost = Ikke flere runder, men de hidtidige resultater står ved magt. Man kan komme tilbage.
event-withdraw-confirm = Ja, træk ud
event-host-gone = Er værten væk?
event-host-gone-hint = Værten har ikke gjort noget i { $minutes } minutter. Hvis { $needed } af jer beder om det, kan enhver af jer starte runder og indføre manglende resultater. Indtil nu: { $votes }.
event-go-on = Fortsæt uden værten
event-standing-in = Værten er væk, så enhver af jer kan fortsætte.
entrant-rest = Lad dem sidde over i næste runde
entrant-withdraw = De er gået
entrant-rests = sidder over
entrant-left = er gået
entrant-removed = fjernet
entrant-no-device = uden enhed
bad-plan-days-and-seconds = Angiv dage eller sekunder, ikke begge dele.
bad-plan-days = En schweizerturnering kan ikke stå åben i et antal dage. Vælg en liga eller lektier.
bad-plan-needs-pairs = Kun schweizer og alle mod alle kan have rating eller spilles på rigtige brætter.
bad-plan-rounds = I alle mod alle følger runderne af deltagerne, så angiv ikke et antal runder.
bad-plan-rated-on-boards = Spil på rigtige brætter kan ikke have rating, da resultaterne tastes ind.
bad-plan-live-league = Alle spil i en liga er åbne samtidig, så uret skal være slået fra eller tælle dage.

## Getting a place back

claim-title = Jeg har været her på en anden enhed
claim-name = Dit navn her
claim-ask = Bed om min plads tilbage
claim-offer = Jeg er { $name }: bed om min plads tilbage
claim-waiting = Du har bedt om pladsen som { $name }. Sig dette nummer til den ansvarlige, så de ved, at det er dig:
claim-request = Nogen beder om pladsen som { $name }, med pointene. Deres skærm viser { $number }.
claim-grant = Det er dem
claim-refuse = Afvis

## Tournaments

format-same-deal = Ens for alle
format-same-code = Samme kode
format-homework = Lektier
homework-tagline = Op til { $most } personer spiller de samme runder i eget tempo, inden for et antal dage.
homework-plan = Runder: { $rounds }. Dage at spille dem i: { $days }. Du ser stillingen, når du har spillet dem alle.
homework-start = Del lektierne ud
homework-stop = Afslut lektierne nu
homework-play = Spil runde { $round } af { $rounds }
homework-done = Du har lavet det hele.
event-round-rules = Valg for hver runde
event-round-rules-hint = En runde, der ikke er begyndt, kan få andre valg. De gælder fra den runde, indtil en senere har sine egne.
event-round-rules-save = Brug fra runde { $round }
event-rules-from = Fra runde { $round }: { $rules }
format-swiss = Schweizer
format-round-robin = Alle mod alle
format-league = Liga
swiss-tagline = En klubaften for op til { $most }. Hver runde sætter dem med lige mange point sammen, og ingen ryger ud.
round-robin-tagline = Op til { $most } møder alle de andre én gang, runde for runde.
league-tagline = Op til { $most } møder alle de andre én gang, i deres eget tempo. Alle spil er åbne fra starten.
tournament-points = Sejr eller oversidder giver 1 point, og uafgjort ½.
tournament-ties-spread = Ved lighed afgør den samlede margin. Oversidder eller udeblivelse tæller { $spread }.
tournament-ties-buchholz = Ved lighed afgør Buchholz, summen af modstandernes point.
tournament-round-time = Minutter pr. runde: { $time }.
tournament-no-show = Den, der ikke gør sit første træk på { $minutes } minutter, eller før uret løber ud, taber.
tournament-unfinished = Et spil, der ikke er færdigt ved slutningen, tabes af den, der aldrig mødte op, ellers af den, der har brugt mest tid.
tournament-unplayed-on-boards = Et spil uden resultat ved slutningen tabes af begge, indtil værten retter det.
tournament-rated = Spil mellem to, der har brugernavn, får rating.
tournament-your-games = Dine spil
tournament-drawn = Uafgjort
tournament-their-move = Modstanderens tur
tournament-you-start = Du begynder
tournament-they-start = Modstanderen begynder
code-skill-note = Spildte gæt er i forhold til optimalt spil, i snit pr. spil.
words-skill-note = Brillans er andelen af pointene i de bedste træk, som en spiller fandt, uanset brikker.
hex-skill-heading = Tabt chance
hex-skill-note = Tabt chance er, hvor meget af vinderchancen et træk gav væk i snit, ifølge gennemgangen.
league-start = Start ligaen
league-stop = Afslut ligaen nu
league-open-until = Åben til { $time }
league-days = Dage at spille på: { $days }.
league-calendar = Føj til min kalender
league-ends = { $name } slutter
league-withdraw-cost = Alle ufærdige spil tabes. De hidtidige resultater står ved magt.
pairings-title = Rundelægning
pairings-none = Denne runde er ikke lagt endnu.
pairings-who-starts = Det første navn begynder.
pairings-bye = Oversidder
pairings-bye-point = Et gratis point
pairings-watch = Se med
pairings-your-board = Du spiller ved bræt { $board }.
results-enter = Indfør resultaterne
results-correct = Ret
results-decide = Stop det, og indfør et resultat
results-won = { $name } vandt
results-save = Gem
results-save-anyway = Ja, gem det, som det er
results-tries-hint = De gæt, hver skulle bruge, eller 0 for en kode, der ikke blev knækket.
results-absent = Mødte ikke op
results-both-absent = Begge
results-no-number = Et resultat er et helt tal, og det er “{ $typed }” ikke.
crosstable-title = Krydstabel
crosstable-hint-swiss = Pointene i hver runde, og med småt modstanderens række.
crosstable-hint-round-robin = Hver rækkes point mod spilleren med det nummer.
crosstable-hint-same-deal = Rundens nummer fører til projektorsiden.
crosstable-hint-reviews = Tryk på et resultat for gennemgangen.

## Groups

group-noun = Gruppe
groups-own = Dine grupper
group-found = Start en gruppe
group-tagline = For en familie, en klasse eller en klub. Se, hvem der har spillet i dag, og hvem der fører ugen, og hold arrangementer sammen.
group-limits = Andre deltager via et link, med kun et navn. En gruppe rummer { $members }, og du kan være med i { $groups } grupper.
group-title = Gruppens titel
bad-title-empty = Giv gruppen en titel.
bad-title-long = En titel har højst { $most } tegn.
group-ask = Bed om at være med
group-asked = Du har bedt om at være med. En admin vil svare.
group-join-hint = Medlemmerne ser dit navn, dine point, og om du har spillet i dag, og kan se dine spil.
group-asks = { $name } beder om at være med.
group-let-in = Luk ind
group-whats-on = Det sker
group-earlier-events = Tidligere arrangementer
group-period = Periode
group-week = Uge
group-month = Måned
group-all-time = I alt
group-by-results = Efter resultat
group-today = I dag
group-no-leader = Ingen har point endnu
group-members = { $count ->
    [one] 1 medlem
   *[other] { $count } medlemmer
}
group-leads-week = { $names } fører ugen
group-leads-month = { $names } fører måneden
group-leads-all = { $names } fører i alt
group-won-week = { $names } vandt sidste uge.
group-won-month = { $names } vandt sidste måned.
group-played-today = Har spillet i dag: { $played } af { $count }
group-today-hidden = Dagens point lægges til, når du har spillet.
group-rule = I hver daglig opgave og hvert af gruppens arrangementer får du 1 point for at spille og 1 for hvert medlem, du slår.
group-rule-skill = Her slår du dem, som vores gennemgange viser, at du spillede bedre end.
group-your-score = Dig mod dem:
group-play = Spil
group-play-with = Spil med { $name }
group-head-to-head = Mod de andre
group-no-games = Intet spil mod et andet medlem endnu.
group-download = Hent gruppens spil
group-leave = Forlad gruppen
group-leave-cost = Dine point her slettes. Gruppen består, så længe den har et medlem.
group-leave-confirm = Ja, forlad den
group-admin = admin
group-make-admin = Gør dem til admin
group-unmake-admin = Ikke længere admin
group-share-role = Gør en mere til admin, som kan give dig pladsen tilbage, hvis du mister denne enhed.
group-admins-away = Ingen admin har været her i { $days } dage.
group-take-over = Bliv admin
group-remove-cost = De kan ikke længere se gruppen. Du kan lukke dem ind igen, med pointene.
group-retitle = Skift titlen
group-door = Hvem kan deltage via linket
group-door-open = Alle
group-door-approved = Hvis godkendt
group-door-closed = Ingen
group-none = Der findes ingen sådan gruppe. Tjek linket.
group-members-only = Kun gruppens medlemmer kan gøre det.
group-admins-only = Kun gruppens admins kan gøre det.
group-barred = En admin har fjernet dig fra gruppen eller afvist dig.
group-too-many = En spiller kan være med i { $most } grupper. Forlad en først.
group-nobody = Gruppen har ingen med det navn.
group-last-admin = En gruppe skal have en admin. Gør en anden til admin først.
group-admin-is-here = En admin har været her inden for de sidste { $days } dage.

## Hex

hex-title = Mørk Hex
hex-tagline = Forbind dine to kanter uden at se modstanderens sten.
hex-tagline-abrupt = I mørket, og et træf afslutter din tur.
hex-tagline-open = Forbind dine to kanter før den anden.
hex-tagline-rex = Den, der forbinder sine egne kanter, taber.
hex-variant-abrupt = Brat Mørk Hex
hex-variant-open = Åben Hex
hex-variant-rex = Rex
hex-red = Rød
hex-blue = Blå
hex-robot-low = Småsten
hex-robot-middle = Flint
hex-robot-top = Granit
hex-rule-variant = Spil
hex-rule-size = Bræt
hex-rule-swap = Bytte (Hex og Rex)
hex-rule-first = Hvem begynder
hex-size-learners = { $size } (begyndere)
hex-first-random = Lodtrækning
hex-first-you = Dig
hex-first-computer = Computeren
hex-first-host = Værten
hex-first-guest = Gæsten
hex-aim-red = Du er Rød: forbind top og bund.
hex-aim-blue = Du er Blå: forbind venstre og højre.
hex-aim-red-rex = Du er Rød: forbind ikke top og bund.
hex-aim-blue-rex = Du er Blå: forbind ikke venstre og højre.
hex-board = Brættet
hex-free-cells = Felter, der ser ledige ud
hex-cells = Felter
hex-words-size = Felterne går fra a1 øverst til venstre til { $last }.
hex-legend-last = Senest sete træk
hex-legend-found = Fundet ved en træffer
hex-legend-chain = Kæden
hex-type = Skriv et felt, for eksempel c3
hex-type-short = eller skriv c3
hex-confirm = Læg sten
hex-drag = Træk i brættet, hvis der ikke er plads til det.
hex-swap-short = Byt
hex-swap = Byt: overtag Røds sten
hex-counts = sten { $stones }, træffere { $hits }
hex-stone-count = { $count } sten
hex-played = { $by } spillede { $cell }.
hex-played-hidden = { $by } lagde en skjult sten.
hex-hit = Ramt! { $by } fandt en sten på { $cell }.
hex-hit-hidden = { $count ->
    [one] { $by } ramte en sten.
   *[other] { $by } ramte { $count } sten.
}
hex-swapped = { $by } byttede og overtog den første sten.
hex-spectator-dark = Tilskuere ser ingen sten, mens spillet er i gang.
hex-still-covered = De skjulte sten vises i gengivelsen.
hex-end-joined = { $winner } har forbundet sine kanter.
hex-end-joined-rex = { $loser } forbandt sine kanter og tabte.
hex-end-resigned = { $loser } gav op.
hex-end-time = { $loser } løb tør for tid.
hex-end-forfeit = { $loser } blev taberdømt.
hex-end-removed = { $loser } blev fjernet fra spillet.
hex-end-declared = { $winner } vandt.
hex-end-none = Filen slutter, før spillet er afgjort.
hex-end-cancelled = Spillet blev aflyst, før begge havde trukket.
hex-end-called-off = Spillet blev aflyst.
hex-out-of-turn = Det er den anden spillers tur.
hex-over = Spillet er allerede slut.
hex-bad-cell = Tryk først på et felt, eller skriv dets bogstav og tal, for eksempel c3.
hex-off-board = { $cell } ligger uden for brættet, som går fra a1 til { $last }.
hex-taken = Der ligger allerede en sten på { $cell }.
hex-no-swap = Dette spil har ikke bytte.
hex-late-swap = Man kan kun bytte som svar på den første sten.
hex-replay-title = { $variant }: gengivelse
hex-steps = Gå gennem spillet
hex-step-first = Start
step-back = Forrige træk
step-on = Næste træk
hex-step-last = Slut
hex-step-count = Træk { $ply } af { $plies }.
hex-eyes-of = Som { $colour }
hex-eyes-all = Vis alt
hex-jump = Gå til træk
hex-jump-go = Vis
hex-winner = vinder
hex-download = Hent som SGF
hex-notes-title = Kommentarer og varianter
hex-notes-here = Fra filen
hex-notes-instead = I stedet for træk { $number }:
hex-notes-abridged = Nogle af filens kommentarer eller varianter er udeladt, både her og i den hentede fil. De kunne ikke være i et link eller ikke spilles som andre træk i dette parti. Gem den oprindelige fil.
hex-new-game = Nyt spil
hex-graph-title = Vinderchancer
hex-graph-label = Røds vinderchance, træk for træk
hex-chance-now = Her: Rød { $red } %, Blå { $blue } %.
hex-swing-move = Træk { $number }
hex-swing = Det kostede { $points } procentpoint; computeren foretrækker { $better }.
hex-swing-invites-swap = En så stærk første sten kan overtages med et bytte.
hex-headline-dark = Skjulte sten, du fandt: { $hits } af { $stones }.
hex-headline-swing = Træk { $number } kostede dig mest. Computeren foretrækker { $better }.
hex-headline-invites-swap = Din første sten kostede dig mest: en så stærk kan overtages med et bytte. Computeren foretrækker { $better }.
hex-headline-steady = Ingen af spillets største fejl var dine.
hex-graph-hint = Det er computerens hurtige skøn.
hex-graph-no-swap = Partiet vurderes uden byttereglen.
hex-graph-hurried = Tiden var knap, så de er grovere end normalt.
hex-dark-title = Hvad hver kunne vide
hex-dark-graph-label = Hver spillers vinderchance ved egne træk, som de kunne regne den ud
hex-dark-hint = Linjerne er hver spillers vinderchance, set fra deres side. Et træk vurderes ud fra, hvad man kunne vide, og held tælles for sig. Det er grove skøn. Gå tilbage for at se hvert træk.
hex-heat = Skyggen viser, hvor { $other } sandsynligvis havde sten, ud fra hvad { $own } vidste.
hex-heat-robot = Skyggen viser, hvor { $name } troede, at { $other } havde sten.
hex-ghosts = Ringene viser, hvor de faktisk lå.
hex-try-chance = Vinderchancen var { $chance } %.
hex-try-preferred = Det er computerens eget valg.
hex-try-as-good = Computeren foretrækker { $better }, som er omtrent lige så godt.
hex-luck-hit = Feltet var optaget, hvilket var { $chance } % sandsynligt. Held: { $luck } point.
hex-luck-free = Feltet var ledigt, hvilket var { $chance } % sandsynligt. Held: { $luck } point.
hex-choices-good = Alle forsøg var godt valgt.
hex-choices-slips = { $count ->
    [one] Ét forsøg kunne være valgt bedre.
   *[other] { $count } forsøg kunne være valgt bedre.
}
hex-luck-good = Alt i alt hjalp heldet.
hex-luck-even = Heldet betød kun lidt.
hex-luck-bad = Alt i alt blev det til uheld.
hex-worst-choices = Dårligste valg
hex-worst-luck = Værste uheld
hex-unlucky-hit = Der lå en sten
hex-unlucky-free = En træffer havde været bedre
hex-points = ({ $points } procentpoint)
hex-passed = { $by } meldte pas.
hex-dark-pass = I et mørkt parti kan man ikke melde pas.
hex-too-long = Et parti har højst { $most } træk, pas medregnet.
hex-swapped-sides = Spillerne byttede farve efter den første sten.
hex-study = Analysebræt
hex-study-tagline = Prøv varianter med computerens bedste træk
hex-study-title = Analyse: { $variant }
hex-study-here = Analysér denne stilling
hex-study-to-move = Tryk på et felt for { $colour }.
hex-study-pass = Pas
hex-study-best = Computerens træk
hex-study-proved = Bevist: { $colour } vinder med bedste spil.
hex-study-wins = vinder, bevist
hex-study-loses = taber, men holder ud
hex-study-chance = vinder { $chance } %
hex-study-hint = Tallene på brættet er chancerne for den, der er i trækket. De er hurtige skøn og tager ikke hensyn til bytte.
hex-study-play-on = Spil videre som { $colour } mod
hex-study-new = Et tomt bræt
hex-study-numbers = Numre
hex-study-set-up = Stil op
hex-study-placing = Læg sten for { $colour }.
hex-study-clearing = Tryk på sten for at fjerne dem.
hex-study-next-mover = { $colour } har næste træk.
hex-study-clear = Fjern
hex-study-give-turn = Lad { $colour } trække
hex-study-done = Færdig
hex-study-main-line = Ventet fortsættelse
hex-study-swap = Hvis byttereglen gælder, er et bytte bedre end alle disse.
hex-study-winning-cells = { $colour } behøver kun de skyggede felter og vinder, selv om { $other } får alle de andre.
hex-study-connections = Forbindelser
hex-study-connections-hint = En streg forbinder det, der ikke kan skilles ad, så længe ejeren svarer på hvert træk på prikkerne.
hex-study-no-connections = Ingen forbindelse er bevist her endnu.
hex-study-moves = Træk og varianter
hex-study-forks = Fortsætter med:
hex-study-promote = Gør til hovedvariant
hex-study-remove = Slet fra dette træk
hex-study-keep = Gem analysen
hex-study-keep-hint = Sidens adresse rummer alle varianter og kommentarer, så et bogmærke gemmer dem. Browserens tilbage-knap fortryder enhver ændring.
hex-study-cut-link = Linket er beskadiget eller afkortet. Kopiér det hele, eller åbn analysens SGF-fil.
hex-step-set-up = Opstilling
hex-step-forfeit = Giver op
hex-comment = Kommentar
hex-comment-add = Skriv en kommentar
hex-comment-change = Ret kommentaren
hex-comment-save = Gem kommentaren
hex-notes-more = Analysebrættet har flere varianter herfra.
hex-full-steps = Der er plads til { $most } træk og opstillede sten i alt.
hex-full-variations = Der er plads til { $most } varianter. Slet en først.
hex-full-comments = Der er plads til omkring { $most } bogstavers kommentarer i alt. Forkort denne eller en anden.
hex-first-stones = Første sten at bytte
hex-first-stones-tagline = Et kort for hver brætstørrelse
hex-first-stones-hint = Med byttereglen bør du overtage en første sten, der er mørk her, og selv åbne med en, der ligger nær 50. Tryk på et felt for at analysere det.
hex-first-stones-all-behind = På dette bræt er den, der har første sten, altid bagud, så byt aldrig, og åbn selv med det højeste tal. Tryk på et felt for at analysere det.
hex-first-stones-solved = Dette bræt er løst, og de mørke sten er dem, der vinder med perfekt spil. Er tallet lavt, er sejren svær at finde.
hex-first-stones-figures = Et tal er computerens skøn over chancen for den, der ender med stenen, og ✓ og ✗ er bevist. Mellem stærke spillere betyder en sten mere, end tallene siger, især på et stort bræt.
hex-first-swap = Byt
hex-first-even = Lige
hex-first-leave = Lad ligge
hex-record-won = Dine seneste partier: { $won } vundet af { $count }.
hex-record-against = Mod
hex-record-people = Mennesker
hex-record-lately = På det seneste
hex-record-lost = I snit sænker et af dine træk vinderchancen med { $points } procentpoint.
hex-record-bars = Hver søjle er det tab i ét parti, og lavere er bedre.
hex-hexworld = Åbn hos HexWorld
hex-line-size = Det angiver ikke et kvadratisk bræt fra 3×3 til 19×19.
hex-line-commas = Linket har mere end to kommaer, så det er ikke en række træk.
hex-line-bad-cell = Et felt er et bogstav og et tal, som c3.
hex-line-move = Træk { $number }: { $cause }
hex-list-bad-move = »{ $text }« er hverken et felt som c3, »swap«, »pass« eller »resign«.
hex-list-misnumbered = Tallet { $found } står, hvor { $expected } skulle stå. Mangler der et træk?
hex-list-needs-size = Til et andet bræt begynder du listen med størrelsen, som 13x13.
hex-from-unfit = Kun et åbent parti mod computeren kan begynde fra en stilling, og kun fra en, der ikke allerede er vundet.
hex-drill = Find gevinsten for { $colour }
hex-daily-title = Dagens Hex
hex-puzzles = Hex-opgaver
hex-puzzles-tagline = Find det vindende træk i tre stillinger, den sidste i mørke. Du får ét forsøg på hver og ét point for hver gevinst.
hex-puzzle-task = Den skal slå ethvert forsvar.
hex-puzzle-task-dark = { $count ->
    [one] Én sten er skjult. Vind, uanset hvor den ligger. Efter en træffer prøver du igen.
   *[other] { $count } sten er skjult. Vind, uanset hvor de ligger. Efter en træffer prøver du igen.
}
hex-puzzle-next = Næste stilling
hex-puzzle-again = Prøv igen
hex-puzzle-swap = Byttet
hex-puzzle-wins = { $answer } vinder.
hex-puzzle-wins-dark = { $answer } vinder, uanset hvad der er skjult.
hex-puzzle-good = { $answer } er blandt computerens bedste træk.
hex-puzzle-loses = { $answer } taber: { $by } svarer { $reply }.
hex-puzzle-loses-dark = { $answer } taber, hvis { $count ->
    [one] den skjulte sten
   *[other] de skjulte sten
} ligger på { $hidden }: { $by } svarer { $reply }.
hex-puzzle-worse = { $answer } er svagere: { $by } kan svare { $reply }.
hex-puzzle-right = { $count ->
    [one] Det rigtige træk er { $answers }, med grønt.
   *[other] De rigtige træk er med grønt: { $answers }.
}
hex-puzzle-also = Også rigtigt: { $answers }.
hex-puzzle-unproved = Denne stilling er for stor til at bevise. Alle træk, som computeren holder nær sit bedste, tæller som rigtige.
hex-lesson-edges = Forbind kanterne
hex-lesson-edges-text = Du er Rød og vinder med en kæde af nabosten mellem de to røde kanter. Tryk på det felt, der fuldender din.
hex-lesson-edges-why = Find det felt, der rører begge dele af din kæde.
hex-lesson-blocking = Blokering
hex-lesson-blocking-text = Nu er du Blå, og Rød er én sten fra at vinde. Kun én kæde kan krydse brættet, så en god blokering bygger også din.
hex-lesson-blocking-why = Tag det felt, Rød mangler.
hex-lesson-bridges = Broer
hex-lesson-bridges-text = To sten med to ledige naboer til fælles danner en bro: tages den ene, tager du den anden. Lav to broer med én sten, som Rød.
hex-lesson-bridges-why = Find det felt, der ligger en bro fra begge dine sten.
hex-lesson-saving = Red broen
hex-lesson-saving-text = Blå er lige gået ind i din bro fra d2 til c4. Den holder kun, hvis du svarer straks.
hex-lesson-saving-why = Med begge felter bryder Blå broen.
hex-lesson-ladders = Stiger
hex-lesson-ladders-text = Når du løber langs en kant, og Blå blokerer hvert skridt, er det en stige. Den vinder, hvis den møder en af dine sten, som på f5. Pres på, som Rød.
hex-lesson-ladders-why = Hvert skridt skal røre din kæde og true kanten.
hex-lesson-templates = Kantskabeloner
hex-lesson-templates-text = En sten på tredje række kan ikke holdes fra kanten, så længe de prikkede felter og c6 er ledige. Blå har prøvet c6. Hold d4 forbundet, som Rød.
hex-lesson-templates-why = Find en bro fra d4, som også er en bro til kanten.
hex-lesson-swap = Byttet
hex-lesson-swap-text = Det er en fordel at begynde, så Blå må overtage den første sten i stedet for at trække. Du er Blå, og Rød er begyndt i midten.
hex-lesson-swap-why = Midten vinder for den, der har den.
hex-lesson-hits = Træffere
hex-lesson-hits-text = I mørk Hex ser du kun de sten, du har ramt, og efter en træffer prøver du igen. Blå har én skjult sten. Vind som Rød, uanset hvor den ligger.
hex-lesson-hits-why = Luk broen nu: én sten kan ikke spærre begge felter.
hex-lesson-dark = Spil i mørke
hex-lesson-dark-text = For hver sten du lægger, kan Blå skjule en til, så luk det smalleste hul først. Blå har én skjult sten. Vind som Rød, uanset hvor den ligger.
hex-lesson-dark-why = To sten kan bryde en bro, men ikke dine tre veje til kanten.
hex-import-title = Åbn en fil eller et link
hex-import-tagline = Afspil et parti fra en anden side
hex-import-hint = En SGF-fil på højst 1 MB fra HexGui, Little Golem, PlayHex eller dette websted, et link til HexWorld eller analysebrættet, eller en liste med træk som »11x11 c3 swap d2«. Den gemmes ikke: linket til genspilningen rummer trækkene.
hex-import-no-game = Dette er hverken SGF, et link eller en liste med træk som »c3 swap d2«.
hex-import-other-link = Kun links til HexWorld eller analysebrættet kan læses. Hent partiet som SGF, og åbn filen.
hex-import-chess = Det ligner et parti skak, ikke hex.
hex-import-words = Det ligner et parti Ord, ikke hex.
hex-sgf-too-many = Kun de første { $most } partier i en fil læses. Gem resten i en anden.
hex-sgf-go = Det ligner go. Et hexparti har GM[11].
hex-sgf-dark-setup = Sten kan ikke stilles op i et mørkt parti.
hex-sgf-too-deep = Varianterne ligger i mere end { $most } niveauer.
hex-sgf-not-sgf = Dette er ikke SGF, hvor et parti begynder med »(;«.
hex-sgf-unclosed = Filen slutter før en afsluttende »{ $bracket }«.
hex-sgf-unexpected = »{ $text }« hører ikke til her.
hex-sgf-other-game = GM[{ $text }] er et andet spil. Hex er GM[11].
hex-sgf-other-event = Dette er et parti { $game }, ikke hex.
hex-sgf-bad-size = SZ[{ $text }] er ikke et bræt fra 3×3 til 19×19.
hex-sgf-bad-cell = »{ $text }« er ikke et felt.
hex-sgf-bad-player = PL[{ $text }] er hverken B eller W.
hex-sgf-bad-swap-rule = SW[{ $text }] er hverken »on« eller »off«.
hex-sgf-false-hit = { $cell } står som en træffer, men der ligger ingen skjult sten.
hex-guide-aim = To spillere skiftes til at lægge en sten. Rød begynder og vil have en kæde fra top til bund; Blå vil have en fra venstre til højre. Et hjørne hører til begge sine kanter. Sten flyttes aldrig, og det bliver aldrig uafgjort.
hex-guide-example = Rød har vundet med en kæde mellem de to røde kanter. Røds sten har en prik, og Blås har en ring.
hex-guide-move = Tryk på et felt og bekræft, eller skriv dets navn, for eksempel c3. Et stort bræt kan trækkes.
hex-guide-dark = Du kan ikke se modstanderens sten. Prøv et felt, der ser ledigt ud. Ligger der en sten, er det en træffer: du ser den fra da af og prøver igen. Ejeren får at vide, at du ramte en sten, men ikke hvilken.
hex-guide-abrupt = Det samme, men en træffer afslutter din tur.
hex-guide-open = Alle ser alle sten. Det er en fordel at begynde, så Blå må svare på den første sten med at bytte: den spejles i den lange diagonal og bliver blå, og Rød trækker igen.
hex-guide-rex = Åben Hex vendt på hovedet: den, der forbinder sine egne kanter, taber.

## Words

words-title = Ord
words-with-tiles = Ord ({ $set } brikker)
words-tagline = Et krydsordsspil med brikker, hvor hvert træk bliver gennemgået.
words-robot-low = Elev
words-robot-middle = Læsehest
words-robot-top = Professor
words-rule-tiles = Brikker
words-tiles-en = Engelske
words-tiles-nb = Norske
words-tiles-sv = Svenske
words-tiles-da = Danske
words-rule-unknown = Ukendt ord
words-unknown-retry = Prøv igen
words-unknown-lose-turn = Koster turen
words-challenge-single = Kan udfordres, uden risiko
words-challenge-points = Kan udfordres, med { $points } point på spil
words-challenge-per-word = Kan udfordres, med { $points } point pr. ord på spil
words-challenge-own-points = Kan udfordres, med { $points } af egne point på spil
words-challenge-double = Kan udfordres, med turen på spil
words-rule-overtime = Overtid, til 10 point i minuttet
words-tournament-options = Turneringsindstillinger
words-preset-tournament = Turnering: 25 min
words-challenge = Udfordr { $words }
words-challenge-confirm = Ja, udfordr
words-challenge-is-free = Er et ord ukendt, fjernes trækket. Tager du fejl, koster det ingenting.
words-challenge-costs-points = Er et ord ukendt, fjernes trækket. Tager du fejl, får den, der lagde det, { $points } point.
words-challenge-costs-own = Er et ord ukendt, fjernes trækket. Tager du fejl, mister du { $points } point.
words-challenge-costs-turn = Er et ord ukendt, fjernes trækket. Tager du fejl, mister du din tur.
words-accept = Godkend { $word }, og afslut spillet
words-nothing-to-challenge = Der er intet træk at udfordre.
words-must-answer = Det sidste træk afslutter spillet. Godkend eller udfordr det.
words-awaits-answer = Sidste træk afslutter spillet, når { $name } godkender det. Det kan også blive udfordret.
words-overtime-so-far = (tid −{ $points })
words-no-list = Denne server har ingen ordliste til disse brikker.
words-list-built-in = Ordliste: den indbyggede engelske, fra Wordnik og SCOWL.
words-list-supplied = Ordliste: { $name } ({ $set }).
words-list-unfit = De fleste ord i dette spil står ikke på den liste. Blev det spillet på et andet sprog, betyder vurderingerne ingenting.
words-no-list-remedy = Den, der driver den, kan tilføje en med --word-list { $key }=FIL.
words-points = { $points } point
words-tile-count = { $count ->
    [one] { $count } brik
   *[other] { $count } brikker
}
words-has-left = ude af spillet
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
words-double-letter = dobbelt bogstav
words-triple-letter = tredobbelt bogstav
words-double-word = dobbelt ord
words-triple-word = tredobbelt ord
words-board-empty = Brættet er tomt.
words-board-holds = Brættet: { $words }.
words-rack-holds = Holderen: { $tiles }.
words-start-square = Feltet, hvor ordet begynder
words-across = Vandret
words-down = Lodret
words-word = Tryk brikker, eller skriv
words-word-label = Hele ordet. Eller med felt: 8H ORD vandret, H8 ORD lodret
words-entry-hint = Tryk på et felt og så på dine brikker. Tryk på feltet igen for at vende.
words-show = Vis
words-either-way = Den vej, der passer
words-no-square = Intet felt
words-tap-a-square = Tryk på feltet til den første brik.
words-bare-blank = Vælg et bogstav til den blanke brik.
words-clear = Tag tilbage
words-move = Flyt ordet
words-arrange = Sortér sådan
words-try-out = Prøv et træk, mens du venter
words-bingo-bonus = bingo { $points }
words-blanks = { $count ->
    [one] en blank
   *[other] { $count } blanke
}
words-too-few = Det kræver { $needed } × { $tile }, og du har { $held }.
words-shuffle = Bland brikkerne
words-confirm = Læg { $word } for { $points }
words-would-score = { $word } ville give { $points }.
words-choose-blank = Vælg, hvor den blanke skal ligge
words-exchange-or-pass = Byt eller meld pas
words-exchange-hint = Tryk på de brikker, du vil aflevere. Det koster turen.
words-exchange = Byt disse brikker
words-pass = Meld pas
words-pass-cost = Du får ingen point i denne tur.
words-pass-ends-game = Denne pas afslutter spillet, og brikkerne på hver holder trækkes fra.
words-pass-confirm = Ja, meld pas
words-headline = Du fik { $share } % af det, de bedste træk ville have givet.
words-unseen = Brikker, du ikke har set
words-unseen-hint = I posen og hos de andre: { $count }. Vokaler: { $vowels }. ? er en blank.
words-moves = Træk
words-news-played = { $name } lagde { $word } på { $square } for { $points }.
words-news-lost-turn = { $name } mistede turen på et ukendt ord.
words-news-exchanged = { $count ->
    [one] { $name } byttede én brik.
   *[other] { $name } byttede { $count } brikker.
}
words-news-passed = { $name } meldte pas.
words-news-taken-off = { $word } blev udfordret og fjernet, så { $name } mistede den tur.
words-news-upheld = Trækket af { $name } blev udfordret og bliver stående.
words-news-bonus = Trækket af { $name } blev udfordret og bliver stående: { $points } point mere.
words-news-lost-challenge = { $name } udfordrede et gyldigt træk og mistede turen.
words-news-challenge-penalty = { $name } udfordrede et gyldigt træk og mistede { $points } point.
words-act-lost-challenge = Forkert udfordring
words-news-left = { $name } er ude af spillet.
words-unknown = { $words } står ikke i ordlisten.
words-cost-the-turn = Det kostede dig turen.
words-challenged-off = Dit træk blev udfordret og taget af.
words-nothing-to-exchange = Vælg mindst én brik at bytte.
words-bag-too-low = Brikker kan kun byttes, så længe der er mindst 7 i posen.
words-unreadable = Tryk på feltet, hvor ordet begynder, eller skriv det: 8H ORD går vandret og H8 ORD lodret.
words-no-such-letter = »{ $letter }« er ikke et bogstav på disse brikker.
words-off-board = Ordet går ud over brættet.
words-clash = På { $square } ligger allerede { $letter }. Skriv hele ordet med bogstaverne på brættet.
words-nothing-at = Et punktum står for en brik på brættet, men { $square } er tomt.
words-no-tile = Det lægger ingen ny brik på brættet.
words-too-many-tiles = Det kræver mere end 7 brikker.
words-one-letter = Et ord har mindst to bogstaver.
words-off-centre = Det første ord skal dække stjernen, H8.
words-apart = Ordet skal røre en brik på brættet.
words-not-on-rack = Holderen mangler { $tiles }.
words-look-up = Slå op i { $dictionary }

## The review of Words

words-brilliance = Brillans
words-brilliant = Brillant
words-strong = Stærkt
words-solid = Solidt
words-fair = Rimeligt
words-missed = Misset chance
words-oversight = Bommert
words-unrated = Ikke vurderet
words-statistics = Statistik
words-graph = Pointene efter hvert træk. Tallene står i træklisten.
words-turning-point = Trækket, der afgjorde det
words-chances-graph = Vinderchancen efter hvert træk. Tallet står på trækkets egen side.
words-chance-of = Chancen for, at { $name } vinder
words-costly = Det, der kostede mest
words-cost = Trækket gav { $made } % vinderchance, og det bedste { $best } %.
words-none-costly = Intet træk gav meget af vinderchancen væk.
words-cost-little = Det betyder kun lidt for vinderchancen, som er { $chance } %.
words-looking-ahead = Med blikket fremad
words-engine-agrees = Computeren fandt intet, der er klart bedre. Vinderchancen er { $chance } %.
words-step-through = Gå igennem det rigtige slutspil
words-right-line = Det rigtige slutspil fra træk { $number }
words-ends-won = sejr med { $points }
words-ends-drawn = uafgjort
words-ends-lost = nederlag med { $points }
words-best-line-ends = Med bedste spil fra begge bliver det { $outcome }.
words-made-line-ends = Efter dette træk bliver det { $outcome }.
words-not-proved = Søgningen sluttede, før det var bevist.
words-best-choice = Bedste valg
words-verdict-costly = Dyrt
words-verdict-decisive = Kostede sejren
words-verdict-phony = Ikke på listen
words-verdict-spread = Tabte point
words-coach-spread = Med bedste spil til enden var { $play } { $points } bedre.
words-result-stands = Trækket ændrer ikke, hvem der vinder, kun med hvor meget.
words-coach-better = Ser man frem, var { $play } bedre: Det gav { $best } % vinderchance, og dette træk { $made } %.
words-best-move = Det bedste træk
words-best-listed-play = Flest point med ord fra vores liste
words-show-on-board = Vis på brættet
words-not-played-out = Spillet blev ikke spillet færdigt. Efter sidste træk var chancen for, at { $name } vinder, { $chance } %.
words-by-skill = { $name } kom foran mest på grund af dygtighed.
words-by-luck = { $name } kom foran mest på grund af held.
words-by-both = { $name } kom foran på grund af både dygtighed og held.
words-swing-parts = Spillernes valg flyttede chancen for, at { $name } vinder, med { $choices } procentpoint, og brikkerne, de trak, med { $draws }.
words-swing-unstudied = { $count ->
    [one] Ét træk kunne ikke studeres og regnes med til brikkerne.
   *[other] { $count } træk kunne ikke studeres og regnes med til brikkerne.
}
words-line-start = Før
words-line-end = Slutresultat
words-study = Analysebræt
words-study-tagline = De bedste træk i enhver stilling
words-study-here = Analysér denne stilling
words-study-last = Analysér den sidste stilling
words-study-standing = Point: { $scores }. I posen: { $bag }.
words-study-move = Træk
words-study-score = Point
words-study-equity = Værdi
words-study-chance = Vinder
think-longer = Tænk længere
words-study-hint = Værdien er pointene plus det, de beholdte brikker er værd. En chance med ~ er et skøn. Læg et hvilket som helst træk for at få det vurderet, -ABC for et bytte eller - for pas.
words-study-weighed = Point { $score }, værdi { $equity }. Det vinder { $chance } %, og det bedste træk { $best } %.
words-study-bad-exchange = Et bytte nævner brikker, du har, og kræver syv i posen.
words-study-next = Lav dette træk, og gå videre
words-study-play-on = Spil videre mod en robot
words-study-play-on-hint = Du får disse brikker. Partiet er træning.
words-study-edit = Ret stillingen
words-from-unfit = Kun en stilling med to spillere kan spilles videre, og kun mod en robot.
words-cgp-rows = Et bræt har 15 rækker adskilt af /, og dette har { $count }.
words-cgp-row-length = Række { $row } har ikke 15 felter.
words-cgp-letter = »{ $letter }« er ikke et bogstav blandt disse brikker.
words-cgp-no-rack = Hver spiller skal have brikker. Skriv brikkerne for den, der er i trækket.
words-cgp-long-rack = En spiller har højst 7 brikker.
words-cgp-too-many = Brættet og hånden har flere { $tile }, end spillet har.
words-cgp-players = Efter brættet kommer brikkerne og pointene for 2 til 4 spillere, som AEINRS?/ 310/295.
words-cgp-stray = Brikken på { $square } hænger ikke sammen med et ord gennem midten.
words-entry-word = Tryk på et felt, eller skriv 8D ORD
words-entry-by-taps = Tryk hellere på bogstaverne
words-entry-taps-hint = Et bogstav går til ordet, hvis et felt er valgt, og ellers til hånden. Et tryk mere på feltet vender ordet. Skriv en blank som lille bogstav blandt store.
words-edit-lay = Læg
words-edit-rack = Brikkerne for den i trækket, med ? for blank
words-edit-needs-rack = Skriv brikkerne for den, der skal trække nu.
words-edit-own-score = Den spillers point
words-edit-other-score = Modstanderens point
words-edit-remove = Tag den valgte brik af
words-edit-no-square = Tryk først på brikken på brættet.
words-edit-paste = Eller indsæt en stilling som CGP
words-sheet-title = Indtast et pointark
words-sheet-tagline = Gennemgå et parti fra et rigtigt bræt
words-sheet-add = Tilføj
words-sheet-rack = Brikkerne før trækket, hvis de kendes
words-sheet-hint = Skriv -ABC eller -3 for et bytte, og - for pas. Sidens adresse rummer partiet indtil nu.
words-sheet-undo = Tag sidste træk tilbage
words-sheet-withdraw = Det sidste træk blev udfordret væk
words-sheet-over = Dette parti har ikke plads til flere træk.
words-look-up-title = Slå et ord op
words-look-up-tagline = Døm en udfordring, eller find kroge og anagrammer
words-look-up-label = Et eller flere ord, med ? for blank
words-look-up-go = Slå op
words-ruling-valid = Alle er ord, så trækket bliver stående.
words-ruling-invalid = Ikke alle er ord, så trækket tages af.
words-look-up-too-much = Angiv højst { $words } ord, hvert med højst 15 bogstaver og { $blanks } blanke.
words-look-up-no-list = Denne server har ingen ordliste til et sprog med bogstavet { $letter }.
words-valid = Gyldigt
words-hooks-front = Kroge foran
words-hooks-back = Kroge bagved
words-anagrams = Anagrammer
words-drill-anagram = Lav ét ord af alle disse
words-anagram-other-letters = Brug hvert af disse bogstaver én gang, og ingen andre.
words-anagram-show = Vis svaret
words-anagram-label = Ordet
words-keep-title = Var dette dit parti?
words-keep-hint = Gem det, så tæller det med i dine gennemsnit.
words-keep-as = Jeg var { $name }
words-keep-no-player = Vælg, hvem af spillerne du var.
words-keep-full = Du har allerede { $most } partier. Fjern et først.
words-keep-forget = Fjern
words-keep-download = Hent de partier, du har gemt
words-forget-cost = Partiet udgår af dine gennemsnit. Linket virker stadig.
words-progress-title = Dine gennemsnit
words-progress-hint = Fra dine seneste { $count } partier her, der blev spillet til ende, og de uploadede, du har gemt. Træning tæller ikke.
words-mean-score = Dine point
words-mean-against = Modstanderens point
words-mean-bingos = Bingoer pr. parti
words-mean-equity = Tabt værdi pr. træk
words-equity-lost = Tabt værdi pr. træk: { $lost }.
words-equity-trend = Hvor langt point plus beholdte brikker lå under det bedste pr. træk, fra dit første parti til det seneste. Lavere er bedre.
words-rests-on = fra { $rated } af { $moves } træk
words-too-few-rated = For få træk kunne vurderes.
words-coach-wise-ahead = Ser man fremad, var det bedst at give afkald på { $points }.
words-drill-bingo = Find en bingo
words-drill-endgame = Find trækket, der redder slutspillet
words-drill-standing = Din føring er { $lead }. Posen er tom, og modstanderen har { $tiles }.
words-swing = Intet valg afgjorde partiet, men disse brikker gjorde mest: De tog chancen for, at { $name } vinder, fra { $before } % til { $after } %.
words-swing-unexplained = Chancen for, at { $name } vinder, steg mest her, fra { $before } % til { $after } %.
words-too-few-racks = For få hænder er kendt til at skelne dygtighed fra held: { $known } af { $count }.
words-feat-best = Bedste ord: { $word } for { $points }.
words-feat-bingos = Bingoer: { $count }.
words-feat-bingo-run = Bingoer: { $count }, med { $run } i træk.
words-feat-gained = Fik { $points } for restbrikkerne { $tiles }.
words-feat-lost = Restbrikkerne { $tiles } kostede { $points }.
words-act-withdrawn = { $play }, trukket tilbage
words-act-exchange = Bytte { $tiles }
words-act-pass = Pas
words-act-timed-out = Tiden løb ud
words-act-left = Forlod spillet
words-act-leftover = Tilovers: { $tiles }
words-act-challenge = Bonus for udfordring
words-act-overtime = Tidsstraf
words-move-title = Træk { $number }: { $name }
words-best-equity-play = Bedst efter point og beholdte brikker
words-best-play = Højeste pointtal
words-share-hint = Linket til denne side holder og viser alle holdere. Tryk på billedet øverst for at gemme det.
words-keeps = beholder { $tiles }
words-keeps-none = beholder ingen brik
words-find-it = Der var et træk til { $points }. Kan du finde det?
words-try = Prøv
words-hint = Tip: { $play }
words-try-found = Du fandt det: { $points } point!
words-try-scored = Dit forsøg giver { $points }, og det bedste træk { $top }.
words-show-best = Vis det bedste træk
words-drill-top = Find toptrækket
words-daily-title = Dagens ord
words-duplicate-five-racks = Duplikat, fem holdere
words-duplicate-whole-game = Duplikat, et helt spil
words-duplicate-tagline = Alle får de samme brikker. Få så mange point, du kan, med hver holder, og se så toptrækket blive lagt. Resultatet er din andel af toptrækkenes point.
words-duplicate-task = Få så mange point, du kan, med disse brikker.
words-rule-length = Længde
words-length-five-racks = Fem holdere
words-length-whole-game = Et helt spil
words-percent = { $percent } %
words-pass-rack = Du får ingen point for disse brikker og ser toptrækket.
words-not-in-old-list = Det træk var ikke tilladt efter den ordliste, som opgaven blev lavet med.
words-top-play = Toptræk: { $word } for { $points }.
words-answer-top = Du fik lige så meget!
words-answer-scored = Dit { $word } gav { $points }.
words-answer-passed = Du meldte pas.
words-show-answer = Vis et svar
words-play-scores = { $word } giver { $points }.
words-lesson-first-play = Det første ord
words-lesson-first-play-text = Det første ord dækker stjernen. Tryk på stjernen og så på brikkerne i et engelsk ord, som HORN.
words-lesson-crossing = At krydse
words-lesson-crossing-text = Alle senere ord skal røre brikkerne på brættet. Læg et engelsk ord, som GOAL, lodret gennem et bogstav i HORN.
words-lesson-hooks = Kroge
words-lesson-hooks-text = En krog er ét bogstav, der gør et gammelt ord til et nyt. Læg MAPS lodret, så S danner HORNS. Så giver begge ord point.
words-lesson-premiums = Bonusfelter
words-lesson-premiums-text = Et blåt felt ganger brikken på det, og et rødt hele ordet. Få Z i ZERO på et mørkeblåt, for mindst { $points } point.
words-lesson-twos = Ord på to bogstaver
words-lesson-twos-text = Korte ord som engelsk HE, ON og AH lader et ord ligge langs et andet. Læg over eller under HORN, og dan tre ord på én gang.
words-lesson-leaves = Restbrikker
words-lesson-leaves-text = De brikker, du beholder, kan være mere værd end point nu. Slip af med V og W med ordet VOW, og behold A, E, R, S og T.
words-lesson-bingos = Bingo
words-lesson-bingos-text = Alle syv brikker på én gang giver { $points } ekstra. Læg en endelse som engelsk ING til side, og find så en krog til HORN.
words-lesson-endgame = Slutspillet
words-lesson-endgame-text = Du er 30 bagud, posen er tom, og modstanderen har I, J og Q. Læg alle dine brikker: så er spillet slut, og de point tæller dobbelt.
words-mistake-not-crossing = Det er tilladt, men krydser ikke. Begynd over HORN, og gå ned gennem et af bogstaverne.
words-mistake-no-hook = Trækket skal både forlænge HORN og danne et ord lodret. Prøv i kolonne J, med S lige efter N.
words-mistake-few-points = Det giver kun { $points }. Z tæller 30 på F6, to felter over R.
words-mistake-few-words = { $count ->
    [one] Det danner kun ét ord.
   *[other] Det danner kun { $count } ord.
} Læg vandret i række 9, med E under H og N under O.
words-mistake-keeps = Så beholder du { $tiles }, som passer i få lange ord. Med O på brættet kan du lægge både V og W.
words-mistake-spends = Så bruger du { $tiles }. A, E, R, S og T giver ofte bingo i næste tur.
words-mistake-no-bingo = Så har du { $tiles } tilbage og får ingen bonus. Et ord af P, L, A, Y og ING kan også forlænge HORN.
words-mistake-not-out = Så har du { $tiles } tilbage, så modstanderen får lov at lægge, og du taber. Alle fire brikker passer over Y i FLY.
words-placed = { $word } på { $square }
words-coach-unknown-rack = Hele holderen kendes ikke, så der er intet at sammenligne med.
words-coach-no-play = Brikkerne gav intet træk i vores ordliste.
words-coach-lost-challenge = En forkert udfordring kostede denne tur.
words-coach-top = Intet med disse brikker gav flere point.
words-coach-missed-bingo = Der var en bingo: { $play }, for { $points }.
words-coach-wise = At ofre { $points } for at beholde { $tiles } var det bedste valg.
words-coach-wise-out = At ofre { $points } for at tømme holderen var det bedste valg.
words-coach-same-tiles = De samme brikker ville have givet { $points } som { $play }.
words-coach-missed-premium = { $play } ville have givet { $points } ved at nå { $square } ({ $premium }).
words-coach-overlap = { $play } ville have dannet { $count } ord på én gang, for { $points }.
words-coach-outscored = { $play } ville have givet mere, { $points }.
words-coach-went-out = Trækket brugte de sidste brikker og afsluttede spillet.
words-coach-blocked = Trækket lukkede spillerens egen bedste plads: de næste brikker havde { $play }, for { $points }.
words-coach-opened = Trækket åbnede feltet for tredobbelt ord på { $square }.
words-coach-spent-blank = Trækket brugte en blank på få point.
words-coach-vowels = Trækket beholdt { $count } vokaler.
words-coach-consonants = Trækket beholdt { $count } konsonanter og ingen vokal.
words-coach-poor-tiles = Trækket beholdt { $tiles }, som bliver svært at bruge.
words-coach-good-tiles = Trækket beholdt { $tiles }, en god start på næste tur.
words-coach-took-premium = Trækket tog { $square } ({ $premium }).
words-coach-bingo = Trækket brugte alle syv brikker, for 50 ekstra.
words-card-save = Gem billedet af dette spil
words-card-best = Bedste ord: { $points } point
words-export = Hent som GCG
words-method = Sådan vurderes trækkene
words-import-title = Gennemgå en GCG-fil
words-import-tagline = Et parti fra en klub eller en anden side
words-import-hint = Ét spil fra Woogles, Quackle, Elise eller dette sted, på højst 1 MB. Det gemmes kun, hvis du vil: linket til gennemgangen indeholder trækkene.
words-import-tiles = Brikker, hvis filen ikke nævner sine egne
words-gcg-too-long = Spillet har mere end { $most } træk.
words-gcg-not-gcg = Dette er ikke GCG, hvor en linje begynder med # eller >.
words-gcg-no-game = Filen indeholder intet spil.
words-gcg-second-game = Her begynder et nyt spil. Gem hvert spil i sin egen fil.
words-gcg-other-game = »{ $name }« er hverken standardspillet eller et af vores briksæt.
words-gcg-unknown-player = »{ $name }« er ikke en af spillerne.
words-gcg-bad-move = Et træk skrives sådan: >navn: BRIKKER 8D ORD +point sum.
words-gcg-nothing-to-withdraw = Denne spiller har intet træk at trække tilbage.
words-gcg-missing-play = Der ser ud til at mangle et træk: summen er skrevet som { $written }, men pointene giver { $sum }.
words-doubts = { $count ->
    [one] Én ting i filen er tvivlsom
   *[other] { $count } ting i filen er tvivlsomme
}
words-doubt-player = På linjen står der »{ $written }«, men det var denne spillers tur.
words-doubt-rack = Holderen »{ $written }« kan ikke passe, så trækket bliver ikke vurderet.
words-doubt-tiles = Brikkerne »{ $written }« kan ikke passe, så de regnes for ukendte.
words-doubt-score = Pointene er skrevet som »{ $written }«. De tæller som { $score }.
words-doubt-count = Det blev ført som { $written }, og det står ved magt, selv om brættet giver { $due }.
words-doubt-total = Summen er skrevet som { $written }, men pointene giver { $sum }.
words-doubt-line = Den næste linje indeholder intet træk og er udeladt: »{ $written }«
words-book-title = Din ordbog
words-book-tagline = Alle ord, du har lagt
words-book-hint = Hvert ord, du lægger for første gang, gemmes her sammen med brættet.
words-book-count = Indtil nu: { $count }.
words-book-from = Begynd ved
words-book-more = Flere ord
words-records = Dine rekorder i Ord
words-record-word = Bedste ord
words-record-score = Højeste score
words-record-run = Bingoer i træk
words-record-new = sat i dette spil

## How to play Words

words-guide-goal = To til fire spillere skiftes til at lægge et ord på brættet, vandret eller lodret, fra en holder med 7 brikker. Det første ord dækker stjernen. Alle senere ord rører en brik på brættet, og alle ord, der dannes, skal stå i ordlisten. Flest point vinder.
words-guide-scoring-title = Point
words-guide-scoring = Hvert nyt ord giver pointene på brikkerne. En blank står for et valgfrit bogstav og giver 0. Alle syv brikker på én gang er en bingo og giver 50 ekstra. Et farvet felt tæller kun i den tur, hvor det dækkes:
words-guide-example = PASTE danner også HORNS, og P og E tæller tre gange: { $points } point i alt.
words-guide-turns-title = Ture og slutningen
words-guide-turns = I stedet for at lægge kan du melde pas eller bytte brikker, så længe der er mindst 7 i posen. Et ukendt ord afvises, og du prøver igen, medmindre indstillingerne lader det koste turen.
words-guide-end = Spillet slutter, når posen er tom, og nogen lægger sin sidste brik, eller efter tre runder uden point. Hver mister pointene på sin holder, og den, der gik ud, får dem. Ved pointlighed deles sejren. Med tre eller fire fortsætter spillet uden den, der giver op eller løber tør for tid.
words-guide-list = Den engelske ordliste er åben, og nedsættende ord om grupper er udeladt. Den ligner turneringslisterne, men er ikke den samme. Den, der driver serveren, kan lægge en anden ind, også til norske, svenske eller danske brikker.
words-guide-tournament-title = Turneringsregler
words-guide-challenge = Med udfordringer lægges ord ukontrolleret, og næste spiller må udfordre før sit træk. Er et af ordene ukendt, fjernes trækket, de trukne brikker går tilbage, og turen er tabt. Indstillingerne siger, hvad en forkert udfordring koster: ingenting; 5 point, 5 pr. ord eller 10 til den anden; 10 af dine egne; eller turen. Et træk, der afslutter spillet, skal godkendes eller udfordres. Robotter udfordrer alle ukendte ord og bluffer aldrig.
words-guide-overtime = Med overtid får et ur, der løber ud, et minut mere for 10 point, op til ti gange. Derefter er spillet tabt. Forvalget Turnering er 25 minutter hver, med overtid og udfordringer til 5 point pr. ord.
words-guide-review = Efter spillet sammenlignes hvert træk med den højeste score, brikkerne kunne give. Brillans er dine point som andel af de bedste træk, fra 0 til 100. Pas og bytte giver 0, og en tur uden mulige træk tæller ikke med. Et træk får den første vurdering, der passer:
words-guide-brilliant = højst 1 point under det bedste træk eller mindst 97 % af det
words-guide-oversight = der var en bingo, og trækket gav under en tredjedel af det bedste
words-guide-missed = mindst 30 point gik tabt
words-guide-share = mindst { $percent } % af det bedste træk
words-guide-fair = alle andre
words-guide-limits = Vurderingerne går kun efter point. Stærke spillere giver afkald på point for at beholde gode brikker, så et træk, der gjorde det og var bedst, siger det først. Motoren ser derefter fremad fra hvert træk, kun med det, spilleren vidste, og fortæller, hvad det gjorde ved vinderchancen. Bingoer, du overså, og slutspil, du smed væk, kommer tilbage som øvelser.

## The lobby and ratings

lobby-title = Find en modstander
lobby-tagline = Direkte, eller dage pr. træk
lobby-someone-waits = Nogen venter på at spille { $game }
lobby-name = Navnet, modstanderen ser (valgfrit)
lobby-rated = Med rating: tæller på din offentlige profil
lobby-get-handle = Vælg et brugernavn
lobby-guest = En gæst
lobby-open = Venter nu
lobby-nobody = Ingen andre venter. Vælg et spil, så ser den næste, der kommer, det.
lobby-more = Flere venter. Vælg et spil, så møder du den, der vil det samme.
lobby-own = Du søger
lobby-challenges = Du er inviteret
lobby-meanwhile = Spil noget andet her imens. Du får besked, når nogen kommer.
lobby-meanwhile-plain = Uden JavaScript er det kun denne side, der selv siger til. På en anden slutter søgningen efter et minut uden tryk.
lobby-meanwhile-days = Du kan gå: det står i { $days } dage, og spillet kommer under »Mine spil«.
lobby-how = Sådan virker det
lobby-how-seeks = Du møder en, der vil spille det samme, den nærmeste i rating. En søgning efter et direkte spil slutter et minut efter, at du forlader stedet, og en med dage pr. træk efter { $days } dage.
lobby-how-games = Spillet starter med det samme. Det aflyses, hvis nogen ikke gør sit første træk inden { $seconds } sekunder, eller { $days } dage med dage pr. træk. Har modstanderen været væk i { $minutes } minutter på sin tur i et direkte spil, kan du kræve sejren.
lobby-how-aborts = Den, der opgiver et spil med rating, før begge har trukket, eller ikke gør sit første træk, mister rating som ved et nederlag. Den anden får intet. Efter { $free } af den slags spil på en uge, med eller uden rating, må du vente før næste møde med en fremmed.
lobby-how-ratings = Hvert spil har sin egen rating, som starter på 1500. Delt sejr er uafgjort. Uden brugernavn står du som gæst, og kun modstanderen ser dit navn.
call-seeking = Søger en modstander
call-paired = Din modstander er her
seek-custom = Andre indstillinger
seek-post = Søg dette spil
seek-accept = Spil
seek-decline = Nej tak
seek-withdraw = Stop søgningen
seek-dismiss = OK
seek-sent = Åbent for alle
seek-sent-to = Sendt til { $name }
seek-declined = { $name } sagde nej
seek-challenge = Invitér til et spil
seek-challenge-title = Invitér { $name }
seek-challenge-send = Send invitationen
seek-taken = Det spil er taget, eller spilleren er gået. Vælg et andet.
seek-kept-apart = Du kan ikke møde den spiller.
seek-needs-handle = Spil med rating og en profil kræver et brugernavn.
seek-opponent-needs-handle = Den spiller kan ikke spille med rating. Send den uden.
seek-needs-clock = Et spil mod en, du finder her, har altid ur.
seek-too-many = Du søger allerede { $most } spil, og det er grænsen. Stop én søgning først.
seek-too-many-from-address = For mange spil fra dit netværk venter allerede. Tag imod et, eller prøv igen senere.
seek-crowded = For mange spil venter der allerede. Tag imod et, eller prøv igen senere.
seek-in-another-game = Du er i et direkte spil med rating. Spil det færdigt først: det ligger under »Mine spil«.
seek-paused = Du har forladt flere spil, før de kom i gang. Du kan møde en fremmed igen om { $minutes } min. Venner og robotter kan du spille mod nu.
block = Bloker denne spiller
block-cost = Du møder aldrig en blokeret spiller, og de kan ikke invitere dig. De får ikke besked.
block-confirm = Ja, bloker
block-stands = Du har blokeret denne spiller.
block-lift = Ophæv
block-too-many = Du har blokeret { $most } spillere, og det er grænsen. Ophæv én først.
blocks-title = Blokerede spillere
blocks-none = Du har ikke blokeret nogen.
opponent-title = Modstander
opponent-unproved = Uden for partier med rating vælger folk det navn, de vil.
watching-own-game = Er det dit parti? Log ind.
first-move-yours = Første træk skal gøres inden
first-move-theirs = Aflyses uden træk inden
first-move-theirs-or-loss = Modstanderen taber uden træk inden
round-ends-in = Runden slutter om
claim-hint = Modstanderen ser ud til at være gået. Du kan vente eller tage sejren.
claim-win = Kræv sejren
give-time = Giv mere tid
give-time-cost = Modstanderen får én dag mere til dette træk.
give-time-confirm = Ja, giv en dag
holiday-link = Skal du væk?
holiday-title = Ferie
holiday-hint = I ferien taber du ingen spil med dage pr. træk på tid, og du har en dag til at trække, når du er tilbage. Du kan stadig spille, og modstanderne ser, at du er væk. Afslutter du den før tid, beholder du de dage, der ikke er begyndt.
holiday-left = Dage tilbage i år: { $left } af { $days }.
holiday-length = Væk fra nu i
holiday-days = { $days ->
    [one] 1 dag
   *[other] { $days } dage
}
holiday-start = Start ferien
holiday-extend = Bliv væk længere
holiday-end = Afslut ferien nu
holiday-until = Du har ferie til
holiday-too-long = Du har ikke så mange dage tilbage i år.
call-off = Tilbyd at aflyse
call-off-cost = Hvis alle er enige, slutter spillet og tæller ikke for nogen.
call-off-confirm = Ja, tilbyd det
call-off-waiting = Du har tilbudt at aflyse spillet.
call-off-withdraw = Træk tilbuddet tilbage
call-off-offered = { $names } tilbyder at aflyse spillet. Så tæller det ikke for nogen.
call-off-agree = Aflys
call-off-decline = Spil videre
react = Sig noget
react-muted = Reaktioner er slået fra
react-mute = Slå de andre fra
react-unmute = Hør de andre
react-none = Vælg, hvad du vil sige.
react-good-luck = Held og lykke
react-nice-one = Flot
react-oops = Ups
react-thanks = Tak
react-good-game = Tak for kampen
rated = Med rating
casual = Uden rating
rated-impossible = Et spil med rating kræver to personer med brugernavn, på hver sin enhed, og retfærdige indstillinger. Kodeknækkeren: mindst 4 pinde, 6 farver og 6 gæt, ingen autopilot, og samme hjælp til begge, højst vagten. Hex: mindst 7×7, med bytte, hvis det ikke er mørkt.
rated-question = Spille med rating?
rated-asked = Du har bedt om at spille med rating
rated-asked-by = { $name } vil spille med rating
rated-agreed = Næste spil er med rating
rated-room-hint = Begge skal være enige og have brugernavn. Resultatet står på jeres profiler, og rummet forbliver privat. Ændres indstillingerne, skal I blive enige igen.
rated-ask = Bed om det
rated-agree = Sig ja
rated-withdraw = Spil uden rating
rating-yours = Din rating:
rating-damped = Det talte mindre, da I to har spillet mere end { $games } spil med rating på et døgn.
rating-too-early = Din rating er uændret, da spillet sluttede, før begge havde trukket.
rating-aborted = Et spil med rating, som du opgiver, før begge har trukket, tæller som dit nederlag.
rating-provisional = foreløbig
rating-provisional-hint = En rating med ? er foreløbig: den bygger på få spil eller på gamle.
rating-basis = { $games } spil, plus eller minus { $deviation } point
rating-graph = Ratingen gennem de seneste spil, mellem { $lowest } og { $highest }
profile-none = Der findes ingen sådan spiller.
profile-section = Andre spillere
profile-yours = Din profil og rating
profile-open = Se profilen
profile-own = Dette er din profil, som alle kan se den.
profile-score = I spil med rating mod denne spiller har du vundet { $won }, spillet { $drawn } uafgjort og tabt { $lost }.
profile-games = Seneste spil med rating
profile-no-games = Ingen endnu.
profile-drawn = Uafgjort
leaders-title = Ranglister
leaders-hint = Spillere, hvis rating ikke længere er foreløbig, og som har spillet de seneste { $days } dage.
leaders-none = Ingen er der endnu. Det kræver omkring et dusin spil med rating.

## Turn alerts

alerts-title = Notifikationer
alerts-invitation = Få besked på telefonen
alerts-hint = Den gratis app ntfy kan sige til, når et spil venter på dig, og du ikke kigger: din tur, slutningen, et tilbud eller en invitation. Den advarer også, når der er { $hours } timer tilbage på et ur med dage.
alerts-privacy = En notifikation indeholder modstanderens navn og et link til bordet og går via { $server }.
alerts-on = Slå notifikationer til
alerts-subscribe = Notifikationer er slået til. Abonnér på denne adresse i ntfy-appen, eller åbn den i en browser:
alerts-secret = Hold den for dig selv: den, der har den, kan læse dine notifikationer.
alerts-test = Send en test
alerts-sending = Testen er på vej.
alerts-sent = Testen er sendt. Hvis der ikke kom noget, så tjek abonnementet.
alerts-failing = ntfy-serveren tog ikke imod den seneste notifikation, så dine kan blive forsinket eller gå tabt.
alerts-reserve-only = Webstedet har næsten opbrugt dagens notifikationer. Indtil midnat UTC sendes kun advarsler om ure.
alerts-quota-spent = Webstedet har opbrugt dagens notifikationer. Ingen sendes før midnat UTC.
alerts-no-more-tests = Der kan ikke sendes flere test i dag. Prøv igen efter midnat UTC.
alerts-iphone = Hvis notifikationerne kommer sent på en iPhone, så bed webstedets administrator om at sætte »upstream-base-url« på ntfy-serveren.
alerts-off = Slå notifikationer fra
alerts-off-cost = Denne adresse ophører. Slår du dem til igen, får du en ny.
alerts-off-confirm = Ja, slå dem fra
alert-opponent = din modstander
alert-your-move = Det er din tur mod { $names }.
alert-paired = Dit spil mod { $names } er begyndt.
alert-league-ends = Din liga slutter snart, og du har et spil at gøre færdigt.
alert-call-off = Du har fået tilbud om at aflyse spillet mod { $names }.
alert-request = Nogen står ved døren til dit rum.
alert-start = Du kan starte spillet med { $names }.
alert-rematch = Du har fået tilbud om omkamp mod { $names }.
alert-result = Dit spil mod { $names } er slut.
alert-challenged = Du er inviteret til et spil.
alert-at-the-door = Nogen beder om at komme med, eller om at få sin plads tilbage.
alert-round = En ny runde er begyndt.
alert-little-time = Du har under { $hours } timer tilbage til at trække mod { $names }.
alert-test = Dine notifikationer virker.

## Privacy and reports

contact = Kontakt:
error-banned = Webstedets administrator har udelukket dig. Du kan stadig læse, hente dine spil og slette dem.
error-position-in-play = Det her ligner for meget et spil med rating, som du spiller nu. Motoren ser på det, når det spil er slut.
privacy-short = Privatliv
privacy-title = Hvad { $site } gemmer
privacy-cookie = En cookie husker, hvem du er, i 400 dage efter dit seneste besøg. Du behøver ingen konto, og der er ingen sporing og ingen forespørgsler til andre websteder. Intet gemmes, før du spiller.
privacy-until-deleted = Indtil du sletter det
privacy-games = Dine spil, med de navne du angav, og dine stimer, ratings, ferier, øvelser, lektioner, din ordbog og de uploadede spil, du gemmer. Et spil med andre bliver stående efter sletningen, uden dit navn.
privacy-handle = Dit brugernavn, hvis du har et, en hash af adgangskoden, og hvem du har blokeret eller anmeldt.
privacy-groups = Dit navn og dine point i hver af dine grupper og dine resultater mod medlemmerne. De ser det, om du har spillet i dag, og dine spil med kun medlemmer, medmindre bordet holder tilskuere ude.
privacy-devices = For hver enhed: navnet på browseren og systemet, og hvornår den sidst var her.
privacy-alerts = Adressen til dine notifikationer, så længe de er slået til.
privacy-reports = En anmeldelse bliver stående efter sletningen, uden spor af hvem der sendte den.
privacy-test-alerts = Hvis du sender en testnotifikation, ligger den i hukommelsen resten af den dag.
privacy-discord-title = Hvis du spiller i Discord
privacy-discord = Botten gemmer dit Discord-id og visningsnavn, id’erne på de servere og kanaler, hvor du spiller, og dine spil, stillinger og dagens koder. Den gemmer ingen af dine beskeder. Andre på en server ser dit navn i dens top ti, og det gør alle med linket til en gennemgang af dit spil også. Administratoren kan finde dit id og dine navne.
privacy-discord-delete = Det gemmes, indtil du skriver »/mm delete« til botten eller beder administratoren om at slette det.
privacy-discord-ask = Botten kører ikke nu. Bed administratoren om at slette det, den har gemt om dig.
privacy-for-a-time = For en tid
privacy-tables = Et bord og dets log, i { $resting } dage efter det seneste spil, eller { $unfinished } dage efter sidste træk i et uafsluttet. Et bord fra lobbyen, eller hvor næsten ingen trak, fjernes efter { $empty } dage, ligesom noten om, at du forlod et lobbyspil, før det kom i gang.
privacy-address = Din netværksadresse, i hukommelsen i op til et døgn, for at begrænse misbrug. Den skrives kun i serverens log, hvis den går over en grænse.
privacy-resting-handle = Et brugernavn, som du opgiver eller sletter, som en hash, i { $days } dage, så ingen kan udgive sig for dig.
privacy-traces = Spor af et slettet navn i databasefilen, i op til et døgn.
privacy-daily-backups = De seneste { $days } daglige sikkerhedskopier gemmes.
privacy-backups = Det, du sletter, ligger i ældre sikkerhedskopier, så længe de gemmes.
privacy-who = Hvem der ser det
privacy-admin = Andre ser dit navn, hvor du spiller med dem. Et brugernavn og dets ratings er offentlige. Administratoren kan finde dine navne og borde, men webstedet viser ikke mere af et igangværende spil, end en tilskuer ser.
privacy-take-or-delete = Hent eller slet dine spil
privacy-take-absences = Hent ferier og afbrudte spil
report-title = Anmeld et navn
report-hint = Administratoren får navnet at se, men ikke hvem der anmeldte det.
report-none = Ingen andre har et navn her.
report-not-there = Vælg et af navnene nedenfor. Det navn er her ikke længere.
report-send = Anmeld det
report-sent = Tak. Navnet er anmeldt.
report-back = Tilbage

## The admin

admin-title = Administration
admin-keep-out = Dette er for webstedets administrator. Et link fra »nopeek admin-link« på serveren lukker én browser ind, én gang.
admin-enter-title = Log ind som administrator?
admin-enter-hint = Denne browser får administratorens sider i { $hours } timer, og linket bliver brugt op.
admin-done = Udført.
admin-sign-out = Log alle administratorer ud
admin-find = Find
admin-find-label = Et navn, en gruppes titel eller link, eller en bordkode
admin-found-none = Ingen spiller har sådan et navn, og intet bord eller arrangement har den kode.
admin-reports = Anmeldte navne
admin-reporters = Anmeldelser: { $count }
admin-players = Spillere
admin-running = Spil i gang
admin-games-a-day = Spil om dagen
admin-games-graph = Afsluttede spil
admin-players-graph = Nye spillere
admin-graph-sums = { $all } på { $days } dage, og højst { $highest } på én
admin-version = Version
admin-database = Database
admin-size = { $megabytes } MB, format { $format }
admin-backup = Seneste sikkerhedskopi
admin-no-backup = Ingen
admin-notice = Meddelelse
admin-notice-hint = Den står øverst på hver side.
admin-notice-post = Slå den op
admin-notice-remove = Tag den ned
admin-notice-long = En meddelelse har højst { $most } tegn.
admin-log = Hvad administratorerne har gjort
admin-visit = Åbn som besøgende
admin-close = Luk
admin-close-confirm = Ja, luk for altid
admin-close-table-cost = Et igangværende spil aflyses og tæller ikke for nogen. Koden holder op med at virke. Spillerne beholder afsluttede spil.
admin-close-event-cost = En igangværende runde afsluttes, stillingen slettes, og koden holder op med at virke. Spillerne beholder afsluttede spil.
admin-close-group-cost = Medlemmerne, pointene og arrangementerne slettes, og linket holder op med at virke. Færdige spil bliver hos spillerne.
admin-names = Navne
admin-since = Her siden
admin-is-running = Et spil er i gang
admin-rename-label = Nyt navn
admin-rename-hint = Det erstatter alle navne, spilleren har brugt, og brugernavnet.
admin-dismiss = Afvis anmeldelserne
admin-reset = Nulstil adgangskoden
admin-reset-cost = Adgangskoden holder op med at virke, og du får et link, der logger indehaveren ind som denne spiller. Vær sikker på, hvem der spørger.
admin-reset-link = Giv spilleren dette link. Det logger ind én gang, inden for { $hours } timer, og så kan spilleren vælge adgangskode under »Mig«.
admin-reset-playing = Spilleren er i gang med et spil med nogen, og linket ville vise spillerens side af det. Vent, til det er slut, eller luk bordet nedenfor.
admin-ban = Udeluk
admin-ban-cost = Spilleren taber sine igangværende spil med andre, kan ikke længere trække, deltage, søge modstander eller inviteres, og fjernes fra toplisterne. Navnet bliver stående, hvis du ikke ændrer det. En ny browser er en ny spiller.
admin-is-banned = Udelukket
admin-unban = Ophæv udelukkelsen
admin-clear-seeks = Tøm lobbyen
admin-clear-seeks-cost = Alle søgninger efter en modstander slutter. Invitationer og spil bliver stående.
admin-delete = Slet spilleren
admin-delete-cost = Navnene, brugernavnet, ratings og spillerens egne spil slettes for altid, og igangværende spil opgives.
admin-chat-id = Discord-id
admin-chat-games = Spil
admin-chat-delete-cost = Navnene, spillene, stillingerne og dagens koder slettes for altid, på alle servere.
admin-alerts-quota = Beskeder tilbage hos ntfy i dag: { $remaining } af { $limit }.
admin-alerts-remedy = For at få flere, kør din egen ntfy-server, eller brug adgangsnøglen til en betalt konto.
admin-alerts-failing = ntfy tog ikke imod den seneste notifikation. Serverens log fortæller hvorfor.
deed-signed-in = Loggede ind
deed-signed-out = Loggede ud
deed-renamed = Omdøbte
deed-banned = Udelukkede
deed-unbanned = Ophævede udelukkelsen af
deed-deleted = Slettede
deed-deleted-chat-user = Slettede en Discord-bruger
deed-reset = Nulstillede adgangskoden for
deed-dismissed = Afviste anmeldelserne af
deed-closed-table = Lukkede bord
deed-closed-event = Lukkede arrangement
deed-closed-group = Lukkede en gruppe
deed-posted = Slog en meddelelse op
deed-removed = Tog meddelelsen ned
deed-cleared-seeks = Tømte lobbyen
