## The site

language-switch = Språk
site-tagline = Spela { $games } på alla mobiler. Inget konto, och ingen tjuvkikar.
list-and = { $first } och { $last }
go-home = Till startsidan
skip-to-content = Hoppa till innehållet
site-places = Webbplatsen
play-title = Spela
learn-title = Lär dig
learn-guide = Reglerna, med ett exempel
learn-more = Mer att lära
learn-together = Rum, grupper, evenemang och dagens uppgifter
guide-course = Lär dig hellre på ett bräde
guide-many-title = En familj, en klass eller en klubb
guide-dailies = Varje spel har en dagens uppgift på förstasidan, lika för alla. En duell är en länk till en kod eller till uppgifter som du har spelat, som vänner kan prova.
guide-groups = tabellen summerar medlemmarnas dagliga uppgifter och evenemang, för veckan, månaden och all tid.
guide-events = samma rundor för alla, samtidigt eller som läxa, eller schweizer, alla mot alla eller liga.
share-sms = Sms
share-mail = E-post
how-to-play = Så spelar du
how-to-play-game = Så spelar du { $game }
qr-label = QR-kod för länken
unnamed-player = Spelare
credits-title = Tack till
credits-text = nopeek är fri programvara, under MIT- eller Apache 2.0-licensen. Den innehåller verken nedan, vart och ett på sina egna villkor. Översättningarna är gjorda av en språkmodell.

## Errors

error-title = Det gick inte
error-no-page = Sidan finns inte.
error-no-table = Det finns inget bord med den koden. Det kan ha stängts. Kontrollera den, eller be om länken igen.
error-no-game = Det finns inget avslutat spel på den här länken.
error-not-offered = Den här sajten erbjuder inte det spelet.
error-cross-site = Formuläret kom från en annan webbplats, så inget gjordes.
error-too-large = Det är för mycket att skicka. Gränsen är { $kilobytes } kB.
error-too-slow = Begäran kom inte fram hel i tid. Försök igen.
error-over-limit = { $cause } Försök igen om { $seconds } s.
limit-requests = För många anrop.
limit-new-tables = För många nya bord.
limit-wrong-codes = För många felaktiga koder.
limit-passwords = För många lösenordsförsök.
limit-guesses = Det här lösenordet har prövats för många gånger.
limit-engine-work = För många förfrågningar om råd och genomgångar.
limit-test-alerts = För många testaviseringar.
error-busy = Motorn är upptagen med andra spelare. Försök igen strax.
error-full = Webbplatsen är full just nu. Försök igen om några minuter.
error-not-saved = Servern kunde inte spara detta, så inget har ändrats. Disken kan vara full. Försök igen strax.
error-gone = Spelaren eller bordet raderades nyss, så inget har ändrats.
error-unreadable = Servern kan inte läsa det den har sparat för den här sidan. Andra bord påverkas inte.
error-internal = Något gick fel på servern, och inget har ändrats.
bad-name-empty = Skriv ett namn.
bad-name-long = Ett namn får ha högst { $most } tecken.
bad-rule-number = { $rule }: välj ett tal från { $least } till { $most }, inte ”{ $typed }”.
bad-rule-choice = { $rule }: välj en av { $choices }, inte ”{ $typed }”.
refusal-with-typed = { $reason } Du skrev ”{ $typed }”.
refusal-not-seated = Du har ingen plats vid det här bordet.
refusal-not-host = Bara värden kan göra det.
refusal-not-a-room = Det går inte vid ett bord som spelas på en enda enhet, eller av två som har lottats mot varandra.
refusal-not-hot-seat = Bara spel på en delad enhet har ridå.
refusal-name-taken = Namnet är upptaget vid det här bordet. Välj ett annat.
refusal-wrong-password = Namnet är upptaget, och lösenordet är fel.
refusal-already-seated = Den här enheten har redan en plats här.
refusal-full = Bordet är fullt.
refusal-no-such-seat = Ingen plats är ledig, och ingen har det namnet. Kontrollera stavningen.
refusal-would-end-game = Den ändringen skulle avsluta det pågående spelet direkt, så inget har sparats än.
refusal-two-moves = Du angav två olika drag. Vilket menar du?
refusal-nobody-there = Det är ingen på den platsen.
refusal-not-a-person = På den platsen sitter en robot.
refusal-player-count = { $most ->
    [2] Spelet är för 2 spelare.
   *[other] Spelet är för 2 till { $most } spelare.
}
refusal-game-running = Ett spel pågår redan.
refusal-no-game-running = Inget spel pågår.
refusal-resent = Spelet har gått vidare sedan sidan visades, så inget spelades igen.
refusal-out-of-turn = Det är inte din tur.
refusal-already-out = Du är redan klar med det här spelet.
refusal-curtain-down = Lyft ridån först.
refusal-locked = Inställningarna är låsta tills spelet är slut.
refusal-solo-rules-fixed = Inställningarna i ett solospel ligger fast medan det pågår.
refusal-one-game-only = Det här bordet har ett spel, med samma inställningar som alla andras.
refusal-needs-result = Ett turneringsparti kan inte ställas in. Värden kan föra in ett resultat.
refusal-autopilot-off = Autopiloten är av vid det här bordet.
refusal-not-awaited = Autopiloten hoppar in för någon annan först efter { $seconds } sekunders väntan.
refusal-host-is-here = Värden är fortfarande här.
refusal-timed-game = Ingen kan tas bort från ett spel med klocka. Deras tid kommer att ta slut.
refusal-no-host = Det här bordet har ingen värd. Inställningarna och platserna ligger fast.
refusal-rated-game = Ett parti med rating behåller sina inställningar och spelare tills det är slut.
refusal-rated-lapsed = Inställningarna är sparade, men partiet har inte börjat: det skulle vara utan rating. Kom överens igen, eller starta det utan rating.
refusal-in-another-game = En av er är i ett annat direktparti med rating. Det här kan börja när det är slut.
refusal-no-time-to-give = Tid kan ges i ett parti med dagar per drag, till en motståndare som står på tur, upp till en månad.
refusal-opponent-is-here = Du kan bara kräva vinsten i ett direktparti, när motståndaren har varit borta i { $minutes } minuter på sin tur.
refusal-too-many-reactions = Du kan säga en sak var { $seconds }:e sekund, och { $most } i ett parti.
refusal-too-many-offers = Du har erbjudit det tillräckligt ofta i det här partiet.

## Starting

start-solo = Spela själv
start-against-computer = Spela mot datorn
start-together = Spela med vänner
start-more-games = Fler spel
start-when-paired = Starta så snart den andra kommer
game-resumed = Du hade det här spelet igång, så det fortsätter med inställningarna det började med.
saved = Sparat.
no-cookies = Är det här ditt spel? Webbläsaren skickade ingen kaka, så vi vet inte att det är du. Tillåt kakor här och börja om.
start-room = Öppna ett rum
start-room-hint = För upp till { $most }, var och en på sin mobil. Du får en kod att dela.
start-hot-seat = Spela på samma enhet
start-hot-seat-hint = Skriv minst två namn och skicka runt enheten.
start-game = Starta spelet
your-name = Ditt namn
player-number = Spelare { $number }
password-optional = Platsens lösenord, om den har ett
join-title = Gå med i ett rum
join-code = Har du en rumskod?
join-go = Gå med

## Rules

rules-title = Inställningar
rules-save = Spara inställningarna
rules-this-game = Det här spelet
rules-next-game = Nästa spel
rules-at-once = De här gäller direkt
rules-from-next-game = De här väntar till nästa spel
rules-end-game = Spara och avsluta spelet
rules-lock = Lås inställningarna
rules-lock-hint = Ett lås kan inte hävas förrän spelet är slut.
rules-locked = Låsta tills spelet är slut.
presets-hint = Eller välj en variant:
rule-game = Spel
rule-mode = Spelsätt
rule-on = På
rule-off = Av
rule-clock = Klocka
rule-level = Nivå
rule-clock-increment = { $minutes } min + { $seconds } s
rule-clock-days = { $days ->
    [one] 1 dag per drag
   *[other] { $days } dagar per drag
}
bad-rule-clock = ”{ $typed }” är ingen klocka. Skriv off, eller minuter och tilläggssekunder som 10m+5s (högst { $minutes } och { $seconds }), eller dagar per drag som 3d (högst { $days }).
rule-clock-guess = { $seconds } s per gissning
bad-rule-guess-clock = ”{ $typed }” är ingen klocka. Skriv off, eller sekunder per gissning som 30s (från { $least } till { $most }), eller dagar per gissning som 1d (högst { $days }).
rule-watch = Vem får titta
watch-anyone = Alla med koden
watch-approved = De som släpps in
watch-nobody = Ingen

## At a table

status-lobby = Väntar på att värden startar
status-lobby-host = Ditt rum är öppet
status-your-turn = Din tur
status-your-turn-named = Din tur, { $name }
status-waiting = Väntar på { $names }
status-next = { $name } står på tur
status-curtain = Ge enheten till { $name }
status-you-win = Du vann!
status-winners = { $names } vann
status-nobody-wins = Ingen vann
status-lost = Inte den här gången
status-cancelled = Spelet är inställt
refresh = Uppdatera
reconnecting = Anslutningen bröts. Ansluter igen …
refresh-by-itself = Sidan uppdateras inte. Tryck så laddas den om av sig själv.
sending = Skickar …
not-sent = Inte skickat. Det finns kvar: försök igen.
back-to-table = ← Tillbaka till bordet
curtain-hint = Alla andra: titta bort.
curtain-clock = Klockan går för { $name }.
curtain-lift = Jag är { $name }: visa mitt bräde
curtain-restored = Den här sidan är täckt, eftersom den kan vara en annan spelares.
hand-over = Lämna över till { $name }
play-again = Spela igen
rematch = Returmatch
rematch-offer = Erbjud returmatch
rematch-offered = { $names } erbjuder returmatch.
ending-streak = Vinster i rad: { $streak } · Bäst: { $best }
ending-practice = Övning: din svit står kvar på { $streak }.
next-level = Prova nivå { $level }: { $name }
hint-ask = Tips
hint-try = Prova { $play }.
hint-swap = Byt, och ta över den första stenen.
hint-practice = Nu är det övning, utan rekord.
status-practice = Övning
undo = Ångra
review-practice = Ett övningsparti, med tips eller ångrade drag.
refusal-not-alone-with-robot = Tips och ångrade drag finns bara när du spelar ensam mot datorn.
refusal-no-take-backs = Det går inte att ångra i ett spel där något är dolt.
refusal-nothing-to-take-back = Du har inget drag att ångra.
ending-standing = Du har vunnit { $won } av { $played } här.
review-open = Genomgång
review-last = Genomgång av förra spelet
review-title = Genomgång
review-working = Motorn går igenom dragen …
review-not-yet-assessed = Ett spel som just tog slut kan saknas här. Titta igen om en stund.
dealt-in-next = Du har en plats och är med från nästa spel.
you-are-watching = Du tittar på.
next-game = med från nästa spel
unranked = Orankat: ett spel med robot ändrar varken ställning eller sviter.
players-title = Spelare
spectators = Tittar: { $names }
badge-you = du
badge-host = värd
badge-robot = robot
standings = Ställning
standings-won = Vunna
standings-played = Spelade
clocks = Tid kvar
clock-days = { $days } d { $hours } h
clock-hours = { $hours } h { $minutes } min
autopilot-for = 🤖 Autopilot för { $name }
take-host = Värden är borta: ta över
tools-label = Det här bordet
resign = Ge upp
resign-cost = Du förlorar det här spelet.
resign-cost-streak = Du förlorar det här spelet, och din svit på { $streak } tar slut.
resign-cost-nothing = Det här spelet räknas inte, så din svit är säker.
resign-cost-contest = Du förlorar det här spelet, och det är ditt enda försök på den här koden.
resign-confirm = Ja, ge upp det här spelet
lobby-needs-players = Spelet kan börja när någon går med, eller du sätter in en robot.
lobby-starts-when-paired = Spelet startar så snart den andra kommer. Spara ändrade inställningar innan du delar koden.
invite-hint = Dela koden eller länken:
invite-link-hint = Bjud in andra med den här länken:
invite-qr = Visa QR-koden
invite-local-only = Bara den här datorn når servern. För att släppa in mobiler startar du den så här och öppnar den med datorns nätverksadress:
robot-add = Sätt in en robot
robot-label = Robot
robot-hint = En robot ser bara det en spelare på samma plats skulle se.
door-title = Det här bordet är privat
door-take-seat = Ta plats
door-full = Alla platser är tagna.
door-have-seat = En av platserna är min
door-take-back = Ta tillbaka min plats
door-no-watching = Värden tillåter inga åskådare.
door-watch-as = Eller bara titta, som
door-ask-to-watch = Be att få titta
door-asked = Du har bett att få titta. Väntar på värden.
door-claim-hint = Är det din plats, från en annan enhet? Ange lösenordet eller fråga värden.
door-claim = Be värden om platsen som tillhör { $name }
door-claiming = Du har bett om platsen för { $name }. Säg det här talet till värden, så att värden vet att det är du:
door-sit-or-return = Ta en plats, eller få tillbaka din
door-sit-or-stop = Få en plats, eller sluta titta
door-stop-watching = Sluta titta
door-refused = Du fick inte den platsen.
door-barred = Värden har skickat bort dig från det här bordet.
door-closed = Dörren är stängd för nya. Lösenordet till en plats öppnar den fortfarande.
door-label = Dörren
door-close = Stäng dörren för nya
door-open = Öppna dörren
door-kept-out = Utestängd: { $name }
door-let-back = Släpp in igen
door-strike = Stryk namnet ur loggen
names-are-chosen = Alla väljer sitt namn själva, så ett namn bevisar ingenting.
door-withdraw = Strunt samma
request-watch = { $name } ber att få titta.
request-seat = Någon ber om platsen för { $name }. Fråga om det här talet syns på skärmen hos { $name }:
request-owner-here = { $name } har det här bordet öppet just nu.
request-owner-away = { $name } har inte varit här den senaste minuten.
request-has-password = Platsen har ett lösenord som ägaren kunde använda i stället.
request-no-password = Platsen har inget lösenord.
request-cost = Personen får se allt som { $name } ser, och den som har platsen nu förlorar den.
request-confirm = Ja, lämna över den
request-let-in = Släpp in
request-hand-over = Lämna över den
request-refuse = Neka
seats-title = Platser och inbjudan
seat-label = Plats
seat-remove = Ta bort
seat-make-host = Gör till värd
seat-remove-cost = Personen förlorar det här spelet.
seat-remove-frees = Personen förlorar sin plats.
seat-remove-confirm = Ja, ta bort
seat-hand-over-hint = Den som har förlorat sin plats kan gå med under samma namn och be dig om den.
password-title = Lösenord för platsen
password-hint = Med ett lösenord ger ditt namn dig platsen tillbaka på en annan enhet.
password-is-set = Din plats har ett lösenord. Spara ett tomt för att ta bort det.
password-new = Nytt lösenord
password-save = Spara lösenordet
password-saved = Lösenordet till din plats har sparats.
password-removed = Din plats har inget lösenord nu.
leave = Lämna bordet
leave-cost = Någon annan kan ta din plats. Om du kommer tillbaka behåller du din ställning.
leave-confirm = Ja, lämna min plats

## The log

log-title = Logg
log-whole = Hela loggen
log-joined = { $by } tog plats.
log-robot-seated = { $by } satte in { $about }.
log-left = { $by } gick.
log-removed = { $by } tog bort { $about }.
log-let-in = { $by } släppte in { $about } för att titta.
log-seat-taken-back = { $by } flyttade till en annan webbläsare, med lösenord.
log-seat-handed-over = { $by } gav platsen som tillhör { $about } till en ny webbläsare.
log-host-passed = { $by } gjorde { $about } till värd.
log-host-taken = { $by } tog över som värd.
log-rules-changed = { $by } ändrade inställningarna. { $changes }.
log-from-next-game = { $change } (från nästa spel)
log-locked = { $by } låste inställningarna.
log-started = Spel { $number } började.
log-won = Spel { $number } vanns av { $names }.
log-nobody-won = Ingen vann spel { $number }.
log-called-off = Spel { $number } ställdes in.
log-door-closed = { $by } stängde dörren för nya.
log-door-opened = { $by } öppnade dörren.
log-was-removed = { $about } togs bort.
log-rules-were-changed = Inställningarna ändrades. { $changes }.
log-were-locked = Inställningarna låstes.
log-resigned = { $by } gav upp.
log-rematch-declined = { $by } sa nej till returmatch.
log-timed-out = { $by } fick slut på tid.
log-agreed-to-call-off = Spelarna kom överens om att ställa in partiet.
log-no-first-move = { $by } gjorde inte sitt första drag i tid.
log-adjudicated = Omgången tog slut innan partiet var klart, och { $by } hade använt mest tid.
log-never-came = Omgången tog slut, och { $by } hade inte kommit.
log-rated-lapsed = Nästa parti har inte längre rating: inställningarna, spelarna eller en önskan har ändrats.
log-time-given = { $by } gav { $about } en dag till.
log-on-holiday = { $days ->
    [one] { $by } har semester i en dag.
   *[other] { $by } har semester i { $days } dagar.
}
log-back-from-holiday = { $by } är tillbaka från semestern.
log-win-claimed = { $about } hade gått, och { $by } krävde vinsten.
log-autopilot = 🤖 Autopilot gissade åt { $about }. { $by } tryckte på knappen.

## Playing together

guide-together-title = Att spela tillsammans
guide-hot-seat = På en enhet ser du resultatet av ditt drag och lämnar över. Där något är dolt står en ridå tills nästa spelare lyfter den.
guide-room = I ett rum spelar var och en på sin egen telefon. Dela koden, länken eller QR-koden. Värden startar det första spelet, och alla kan erbjuda returmatch. Den som kommer sent är med från nästa spel, och den som inte får plats kan titta på om värden tillåter det.
guide-lobby = Har du ingen att fråga, välj ”Hitta en motståndare”. De partierna har alltid klocka, och med ett användarnamn kan de ge rating.
guide-seat = Platsen är din på alla enheter du lägger till under ”Jag”. Har du förlorat dem alla går du med under samma namn med platsens lösenord, eller ber värden ge dig den.
guide-clock = En klocka ger minuter för hela partiet och lägger till sekunder efter varje tur, eller ger dagar för varje drag. Den går även när du är borta, och du förlorar om tiden tar slut. Händer det innan båda har dragit avbryts partiet.
guide-host = Värden bestämmer inställningarna och kan ta bort en spelare, stänga dörren eller lämna över rollen. Om värden är borta i 3 minuter, eller låter spelet stå stilla i 5, kan en annan spelare ta över.
guide-play = Spela

## Opening a file

import-file = Fil
import-paste = Eller klistra in texten
import-go = Visa partiet
import-choose = Välj ett parti
import-empty = Det fanns inget att läsa. Välj en fil eller klistra in texten.
import-line = Rad { $line }: { $cause }
import-too-large = Filen är större än 1 MB.

## Your games

games-title = Mina spel
inbox-title = Väntar på dig
prompt-round = Omgång { $round } har börjat
prompt-paired = Ditt parti har börjat
prompt-league-ends = Slutar { $time }. Partier kvar: { $count }
prompt-call-off = Erbjuder att ställa in
prompt-request = Någon står vid dörren
prompt-start = Klart för dig att starta
prompt-rematch = Erbjuder returmatch
prompt-result = Slut: se hur det gick
prompt-challenge = { $name } bjuder in dig
games-waiting = { $count } spel väntar på dig
games-their-move = Väntar på andra
games-not-begun = Inte startade än
games-between = Mellan spel
games-none = Du har inget spel igång.
games-more = Och { $count } till
games-next = Nästa spel
games-all = Alla
games-against = mot
games-won = Vann
games-shared-win = Delad seger
games-lost = Förlorade
games-place = Plats { $place } av { $count }
games-called-off = Inställt
games-by-resignation = genom uppgivet spel
games-by-removal = genom avvisning
games-on-time = på tid
games-by-forfeit = på walkover
lost-by-forfeit = Förlorade på walkover
games-practice = övning

## The record

record-title = Jag
record-games = Avslutade spel
record-no-games = Inga än. Varje spel du avslutar sparas här med sin genomgång.
record-older = Äldre spel
record-download = Ladda ner mina spel
record-delete = Radera mina uppgifter
record-delete-hint = Detta raderar dina sviter, ditt användarnamn och spelen du har spelat ensam eller på en enhet. Det tar dig ur dina rum, tar bort ditt namn från spel med andra, stänger dina länkar och loggar ut alla enheter. Det kan inte ångras.
record-delete-confirm = Ja, radera allt
record-deleted-title = Dina uppgifter är raderade
record-deleted = Länkarna är stängda och alla enheter är utloggade.
record-deleted-earlier = Den här enheten har andra spel, som inte raderades:

## Devices, links and handles

devices-title = Dina enheter
devices-only-this = Dina spel finns bara på den här enheten. Lägg till en till, så kan båda ta din tur.
devices-this = Den här enheten
devices-unknown = En annan enhet
devices-seen = senast sedd
devices-shared = delad
devices-shared-now = { $name } är inloggad på den här delade enheten tills webbläsaren stängs eller den står oanvänd i { $hours } timmar.
devices-add = Lägg till en enhet
devices-guest = Gästen på den här enheten
devices-guest-hint = De här spelen spelades här utan inloggning. Deras klockor fortsätter gå, och de kommer tillbaka när du loggar ut.
devices-guest-has-seat = Gästen på den här enheten har en plats här. Logga ut för att spela den.
devices-sign-out = Logga ut
devices-sign-out-this = Logga ut den här enheten
devices-sign-out-others = Logga ut alla andra
devices-sign-out-others-hint = När du loggar ut de andra stängs också alla länkar du har delat.
devices-last-way-in = Den här enheten är enda vägen till dina spel. Välj ett användarnamn eller lägg till en enhet först, annars förlorar du platser, sviter och avslutade spel.
devices-signed-out = Den här enheten är utloggad.
devices-others-signed-out = Alla andra enheter är utloggade och dina länkar är stängda.
link-how = Skanna koden eller öppna länken på den andra enheten.
link-care = Den fungerar en gång, inom { $hours } timmar. Den som använder den spelar som du, så ge den inte till någon annan.
link-done = Klar
link-empty = Den här länken är tom, så inget har ändrats. Den kan vara felskriven, använd eller för gammal. Hämta en ny under ”Jag” på den andra enheten.
link-unnamed = En spelare utan namn
link-finished = { $count ->
    [one] 1 avslutat spel
   *[other] { $count } avslutade spel
}
link-tables = { $count } bord
link-sign-in-title = Logga in som den här spelaren?
link-sign-in-hint = Den här enheten får då spelarens platser, spel och sviter. Fortsätt bara om det är du.
link-own-title = Redan inloggad
link-own = Länken gäller den spelare som den här enheten redan är.
old-link-title = Kopiera de här spelen?
old-link-hint = Du får en egen kopia av sviterna, de avslutade spelen, övningarna och ordboken, utöver det du har. Platser, användarnamn och rating följer inte med, och inget ändras för ägaren.
old-link-copy = Kopiera dem till mig
old-link-copied = Spelen är kopierade och är nu dina också.
old-link-too-many = De spelen har kopierats till så många spelare som det går, så inget har ändrats.
handle-title = Välj användarnamn och lösenord
handle-change = Ändra användarnamn eller lösenord
handle-hint = Användarnamn är valfritt. Med det kan du spela med rating, och logga in på vilken enhet som helst, även om du tappar den här. Lösenordet måste ha minst { $least } tecken, och vi kan inte skicka ett nytt.
handle-public = Användarnamnet blir offentligt: i resultatlistor, när du söker en motståndare, och på en profil med din rating och dina partier med rating. Alla kan öppna analysen av ett parti med rating som inte spelades i ett rum. Dina andra partier förblir privata.
handle-label = Användarnamn
handle-password = Lösenord
handle-current-password = Ditt nuvarande lösenord
handle-new-password = Nytt lösenord, om du vill byta
handle-change-hint = Ett nytt lösenord loggar ut dina andra enheter. Ingen annan kan ta ditt gamla användarnamn på { $days } dagar. Har du glömt lösenordet kan administratören nollställa det.
handle-save = Spara
handle-saved = Användarnamnet och lösenordet är sparade.
handle-password-changed = Det nya lösenordet är sparat och dina andra enheter är utloggade.
handle-wrong-password = Det är inte ditt nuvarande lösenord, så inget har ändrats.
handle-taken = Det användarnamnet är upptaget eller liknar ett som är det. Välj ett annat.
handle-resting = Någon lämnade det användarnamnet, eller ett som liknar det, under de senaste { $days } dagarna. Välj ett annat.
handle-bad-length = Ett användarnamn har { $least } till { $most } tecken.
handle-bad-space = Ett användarnamn har inga mellanslag. Använd - eller _ i stället.
handle-bad-character = Ett användarnamn har bara bokstäver, siffror, - och _, inte ”{ $symbol }”.
handle-short-password = Lösenordet måste ha minst { $least } tecken.
sign-in = Logga in
sign-in-invitation = Har du spel på en annan enhet?
sign-in-without = Saknar du användarnamn eller lösenord? Öppna ”Jag” på enheten som har dina spel och tryck på ”Lägg till en enhet”.
sign-in-shared = Det här är en delad enhet
sign-in-shared-hint = Då loggas du ut när webbläsaren stängs eller står oanvänd i { $hours } timmar.
sign-in-bring = Ta med spelen som spelats här
sign-in-bring-hint = Du får en kopia av sviterna och spelen, men inte platserna. Gästen kommer tillbaka när du loggar ut.
sign-in-replaces = Detta loggar ut { $name } från den här enheten.
sign-in-wrong = Det användarnamnet och det lösenordet hör inte ihop.
sign-in-done = Den här enheten är inloggad.

## Streaks

tally-streak = Vinster i rad
tally-best = Bästa
tally-played = Spelade
tally-lost = Förlust
tally-chart = Antal gissningar
tally-streak-line = Vinster i rad: { $streak }

## Codebreaker

code-title = Kodknäckaren
code-tagline = Knäck den dolda koden av färgade piggar på så få gissningar som möjligt.
code-letters = RBNGLOCMES
code-colours = röd, blå, grön, gul, lila, orange, cyan, magenta, lime, silver
code-answer = { $black } { $black ->
    [one] svart
   *[other] svarta
}, { $white } { $white ->
    [one] vit
   *[other] vita
}
code-legend-black = rätt plats
code-legend-white = rätt färg, fel plats
code-robot = Ole, { $age } år
code-setup = { $pegs } piggar, { $colours } färger, { $guesses } gissningar
code-setup-no-repeats = { $pegs } piggar, { $colours } färger, utan upprepning, { $guesses } gissningar
code-no-repeats = utan upprepning
code-at-most = högst { $guesses } gissningar
code-rule-pegs = Piggar
code-rule-colours = Färger
code-rule-repeats = Upprepning
code-rule-guesses = Gissningar
code-rule-pace = Tempo
code-rule-autopilot = Autopilot
code-rule-help = Hjälp
code-rule-help-seat = Hjälp för plats { $seat }
code-rule-preset = Variant
code-pace-turns = I tur och ordning
code-pace-together = Alla samtidigt
code-help-none = Ingen
code-help-guard = Vakt
code-help-count = Koder kvar
code-help-advice = Råd
code-help-as-all = Som alla ({ $level })
code-preset-classic = Klassisk 4×6
code-preset-super = Super 5×8
code-preset-bulls = Tjurar och kor
code-bad-length = En gissning har { $wanted } piggar, och den här har { $got }.
code-bad-colour = ”{ $symbol }” är ingen färg i det här spelet. Använd bokstäverna { $letters } eller siffrorna { $digits }.
code-bad-repeat = Färger får inte upprepas i det här spelet, och { $colour } står två gånger.
code-bad-too-few-colours = Utan upprepning behöver { $pegs } piggar minst { $pegs } färger, inte { $colours }.
code-bad-guesses-used = Någon har redan använt { $used } gissningar, så gränsen kan inte vara lägre.
code-secret-hidden = Den dolda koden
code-secret-was = Koden var
code-guess-of = Gissning { $number } av { $limit }
code-last-guess = Sista gissningen
code-your-rows = Dina gissningar
code-first-hint = Tryck på färger för att fylla raden, och på en pigg för att ta bort den. Färger får upprepas.
code-first-hint-no-repeats = Tryck på färger för att fylla raden, och på en pigg för att ta bort den. Ingen färg upprepas.
code-spectator-hint = Raderna är dolda tills spelet är slut.
code-hole = Pigg { $number }:
code-hole-empty = tom
code-hole-untouched = inte vald
code-type-label = Skriv en gissning
code-type-example = eller skriv { $example }
code-from-last-row = Förra raden
code-guess = Gissa
code-guard = { $guess } kan inte vara koden: rad { $row } hade då fått { $would }, men den fick { $got }.
code-guard-change = Ändra
code-guard-anyway = Gissa ändå
code-possible = { $count ->
    [one] 1 möjlig kod.
   *[other] { $count } möjliga koder.
}
code-practice = Övningsspel: med råd räknas det inte.
code-you-cracked = Du knäckte den! De andra spelar klart rundan.
code-you-are-out = Du är ute ur det här spelet. Koden visas när det är slut.
code-someone-cracked = Knäckt av { $names }. Det här är sista rundan.
code-progress-guessing = { $used ->
    [one] 1 gissning
   *[other] { $used } gissningar
}
code-progress-cracked = ✓ knäckte den på { $used }
code-progress-resigned = gav upp efter { $used }
code-progress-removed = borttagen efter { $used }
code-progress-timed-out = tiden ute efter { $used }
code-by-autopilot = Autopilot
code-by-advice = Efter råd
code-mark-sound = Bra
code-mark-inaccuracy = Inexakt
code-mark-mistake = Misstag
code-mark-blunder = Blunder
code-guide-aim = Servern drar en hemlig kod, som standard 4 piggar av 6 färger, och du har 10 gissningar på dig att hitta den. Varje gissning besvaras med en svart markör för varje pigg med rätt färg på rätt plats, och en vit för varje pigg med rätt färg på fel plats. Svaret säger aldrig vilka piggar det gäller.
code-guide-example = Här står koden överst. Den första röda står på rätt plats och ger en svart. Koden har en blå, men någon annanstans, så de två blå ger en vit tillsammans.
code-guide-input = Tryck på en färg för att sätta den i det första lediga hålet, och på en pigg för att ta bort den. ”Förra raden” utgår från din förra gissning. Du kan också skriva bokstäver eller siffror:
code-guide-together = Med andra gissar alla på samma kod, och var och en ser bara sina egna rader. Rundan då koden först knäcks spelas klart, och alla som knäcker den i den rundan vinner. Tar gissningarna slut vinner ingen.
code-guide-clock = Klockan är en tid för varje gissning, och tar den slut är du ute.
code-guide-solo = Solospel bygger en svit, en för varje variant. Att ge upp efter en gissning är en förlust. Med hjälp på nivå 3 är spelet övning och räknas inte.
code-guide-help-0 = Ingen hjälp.
code-guide-help-1 = Vakten. Innan den tar emot en gissning som inte kan vara koden pekar den ut raden som utesluter den. Du kan gissa ändå, vilket ibland är klokt, och ingen annan får veta det.
code-guide-help-2 = Du ser också hur många koder som fortfarande är möjliga, men inte vilka.
code-guide-help-3 = Du kan också be om den bästa gissningen, enligt fem kriterier. Med högst tre gissningar kvar får du också chansningen: gissningen med störst chans att knäcka koden i tid.
code-guide-autopilot = Där autopiloten är på kan den gissa åt dig, eller åt en spelare ni har väntat på i 45 sekunder. Den väljer en slumpad möjlig kod, med flit inte den bästa, och den som tryckte ser inte raden.
code-guide-robots = Värden i ett rum kan sätta in robotar. Ole på 5 gissar en slumpad möjlig kod, på 8 tänker han hälften av gångerna, och på 12 spelar han alltid minimax.
code-guide-engine = Motorn får aldrig veta koden eller de andras rader. Den ser bara dina rader och räknar varje kod som passar dem som lika sannolik. Den bästa gissningen är därför bäst i snitt och kan gå sämre än en tursam. Den vet inte hur nära de andra är. På de största brädena kan de två sekunderna ta slut, och då säger den vad den utelämnade.
code-lesson-no-keys = Inga markörer
code-lesson-no-keys-text = Den här koden har två piggar. Gissningen fick ingen markör, så ingen av dess färger finns i koden. Vad är koden?
code-lesson-white-keys = Vita markörer
code-lesson-white-keys-text = En vit markör är rätt färg på fel plats. Här finns två. Vad är koden?
code-lesson-black-keys = Svarta markörer
code-lesson-black-keys-text = En svart markör är rätt färg på rätt plats, men den säger inte vilken. Använd båda raderna för att hitta koden.
code-lesson-counting = Att räkna färger
code-lesson-counting-text = Varje pigg i koden ger högst en markör, så en rad med en enda färg räknar den färgen. Den sista raden ger dig ordningen.
code-lesson-every-row = Varje rad räknas
code-lesson-every-row-text = Innan du gissar, fråga för varje rad: hade den fått de här markörerna om min gissning var koden? Bara en kod klarar det här.
code-lesson-opening = Den första gissningen
code-lesson-opening-text = Alla 1 296 koder är möjliga, och svaret lämnar bara några av dem kvar. Hitta en öppning som lämnar få, vad svaret än blir.
code-lesson-splitting = Att dela jämnt
code-lesson-splitting-text = En gissning sorterar de möjliga koderna i högar, en för varje svar. Hitta en gissning som ger många små högar.
code-lesson-cannot-win = En gissning som inte kan vinna
code-lesson-cannot-win-text = Bara den sista piggen är okänd, och att prova dess fyra färger i tur och ordning kan ta fyra gissningar. Hitta en gissning som inte kan vara koden, men som skiljer dem åt.
code-grid-consistent = Stjärnan betyder att varje gissning kunde ha varit koden.
split-title = Så delar en gissning koderna
split-hint = Varje stapel är de koder som skulle vara kvar efter det svaret. Korta, jämna staplar säger mest.
split-answer = Svar
split-most = Kvar som mest
split-mean = I snitt
split-bits = Bitar
split-guess = Gissning { $number }
split-compare = Jämför
split-others = Visa det stort, eller jämför andra gissningar
split-large = Visa det stort
solver-method = Så väljs rådet

## Codebreaker's advice

advice-ask = Be om råd
advice-not-allowed = Råd är för spelare som fortfarande gissar, med hjälp på nivå 3.
advice-criterion = Kriterium
advice-play = Spela den
advice-others = Andra kriterier
advice-optimal = Optimal
advice-optimal-asks = Vilken gissning kräver minst antal gissningar totalt, i snitt?
advice-minimax = Minimax
advice-minimax-asks = Vilken gissning lämnar minst antal koder efter sitt sämsta svar?
advice-entropy = Entropi
advice-entropy-asks = Vilken gissning får ut mest information av svaret?
advice-expected = Förväntad storlek
advice-expected-asks = Vilken gissning lämnar minst antal koder i snitt?
advice-parts = Flest delar
advice-parts-asks = Vilken gissning kan få flest olika svar?
advice-total = { $average } gissningar till i snitt.
advice-worst = Koder kvar, högst: { $count }.
advice-bits = { $bits } bitar.
advice-left = Koder kvar, i snitt: { $left }.
advice-answers = { $count ->
    [one] 1 svar.
   *[other] { $count } olika svar.
}
advice-partial = Tiden tog slut: bara { $searched } av { $of } koder undersöktes.
advice-unproved = Tiden tog slut: det här snittet går att nå, men en annan gissning kan vara bättre.
advice-out-of-reach = Optimalt spel är utom räckhåll här, så detta är gissningen enligt förväntad storlek.
advice-gamble = Chansningen
advice-gamble-chance = { $within ->
    [one] Störst chans med sista gissningen:
   *[other] Störst chans inom { $within } gissningar:
} { $chance } % ({ $cracked } av { $count } koder).
advice-gamble-unproved = Tiden tog slut: chansen är minst så stor, och en annan gissning kan vara bättre.
advice-sure-loss = Det här kan inte vara koden, så det skulle förlora med din sista gissning.
solver-title = Råd för ett riktigt bräde
solver-hint = Ange varje gissning med svaret den fick.
solver-black = Svarta
solver-white = Vita
solver-within = Gissningar kvar efteråt
solver-within-more = Fler än 3
solver-add = Lägg till raden
solver-use = Använd den
solver-edit = Ändra rad { $row }
solver-edit-hint = Tryck på en rad för att ändra den.
solver-empty-row = Ingen rad lades till, eftersom den inte hade några piggar.
solver-remove = Ta bort rad { $row }
solver-removed = Rad { $row } är borttagen.
solver-undo = Lägg tillbaka den
solver-new = Börja om, eller ändra brädet
solver-start = Börja om
solver-solved = Det är koden.
solver-out-of-guesses = Ingen gissning är kvar.
solver-too-many = Brädet rymmer högst { $most } rader.
solver-bad-row = Rad { $row }: { $cause }
solver-bad-form = Skriv en rad som 1122=1,0: gissningen, sedan antal svarta och vita.
solver-bad-answer = Ingen gissning med { $pegs } piggar kan få { $answer }.
solver-contradiction = { $count ->
    [one] Ingen kod ger svaret på rad { $rows }. Kontrollera det.
   *[other] Svaren på rad { $rows } motsäger varandra: ingen kod passar alla. Kontrollera dem.
}

## Codebreaker in chat

chat-help =
    Kodknäckaren: jag väljer en hemlig kod med 4 siffror från 1 till 6, upprepning tillåten, och du har 10 gissningar.
    Varje gissning får ett `x` för varje rätt siffra på rätt plats, sedan ett `o` för varje rätt siffra på fel plats. De säger aldrig vilka siffror.
    `!mm start` börjar ett spel. Att börja om efter en gissning är en förlust.
    `!mm g 1234` gissar, och det gör `!mm 1234` också.
    `!mm daily` spelar dagens kod, i ett direktmeddelande eller med `/mm daily`.
    `!mm giveup` visar koden, och datorn vinner.
    `!mm score` visar din ställning och svit på den här servern.
    `!mm top` visar serverns tio i topp.
    `!mm hint` ger antalet möjliga koder och den bästa gissningen. Det bryter din svit.
    `!mm review` bedömer ditt senaste spel.
    `!mm delete` raderar allt som finns sparat om dig, efter att ha frågat.
    `!mm help` visar detta. I Discord kan du också använda `/mm`, nämna mig eller skicka ett direktmeddelande.
chat-unknown = Det kommandot känner jag inte till. `!mm help` visar dem.
chat-delete-ask = Det här raderar allt som finns sparat om dig, på alla servrar: dina spel, ställningar, sviter, dagens koder och ditt namn. Det går inte att ångra. För att fortsätta, skriv `!mm delete confirm` (`/mm delete confirm`).
chat-deleted = Allt jag hade sparat om dig är raderat. Meddelandena i chatten finns kvar.
chat-started = Ett nytt spel har börjat: 4 siffror från 1 till 6, upprepning tillåten, 10 gissningar. Gissa så här: `!mm g 1234`
chat-daily = Dagens kod { $date }: 4 siffror från 1 till 6, 10 gissningar, ett försök. Bara du ser detta. Gissa med `/mm 1234`, eller i ett direktmeddelande med `1234`.
chat-daily-played = Du har spelat dagens kod { $date }. En ny kommer vid midnatt.
chat-daily-private = Dagens kod spelas där ingen annan ser den: använd `/mm daily`, eller skicka `daily` till mig i ett direktmeddelande.
chat-daily-full = Dagens kod har så många spelare som den kan ta.
chat-daily-no-hints = Dagens kod har inga ledtrådar.
chat-bad-length = En gissning har { $wanted } siffror, och den där har { $got }. Ingen gissning förbrukades.
chat-bad-digit = ”{ $symbol }” är ingen siffra från 1 till 6. Ingen gissning förbrukades.
chat-no-game = Du har inget spel här. `!mm start` börjar ett.
chat-nothing-to-review = Du har inte avslutat något spel här än.
chat-score =
    Du { $won } : { $lost } Datorn
    Svit: { $streak }
chat-leader = { $won ->
    [one] { $place }. { $name }: 1 vinst
   *[other] { $place }. { $name }: { $won } vinster
}
chat-no-leaders = Ingen har vunnit här än.
chat-hint = { $possible } Den bästa gissningen är { $guess }. Din svit är bruten.
chat-hint-unproved = { $possible } Den bästa gissningen jag hann hitta är { $guess }. Din svit är bruten.
chat-best-was = bäst { $guess }
chat-full-review = Hela genomgången: { $link }
chat-slash = Spela Kodknäckaren mot datorn
chat-slash-option = start, daily, en gissning som 1234, giveup, score, top, hint, review eller help

## Codebreaker's review

review-no-guesses = Ingen gissning gjordes.
review-you-took = Du behövde { $count }.
review-took = { $name } behövde { $count }.
review-you-missed = Du knäckte den inte på { $count }.
review-missed = { $name } knäckte den inte på { $count }.
review-your-par = Par är { $par }: dina val kostade { $lost } och otur { $luck }.
review-your-par-lucky = Par är { $par }: dina val kostade { $lost }, och tur sparade { $luck }.
review-par = Par är { $par }: valen kostade { $lost } och otur { $luck }.
review-par-lucky = Par är { $par }: valen kostade { $lost }, och tur sparade { $luck }.
review-good-guesses = Bra gissningar: { $good } av { $count }.
review-played-best = Spelade bäst
review-luckiest = Mest tur
review-mattered = Gissning { $number } betydde mest
review-mattered-cost = Den kostade { $lost } gissningar mot optimalt spel.
review-mattered-loss = Den lämnade i snitt { $loss } mer av koderna än den bästa gissningen.
review-mattered-last = { $count ->
    [one] Det var sista gissningen, och den kastade bort en säker vinst.
   *[other] Det var sista gissningen, och den kastade bort en chans på 1 av { $count }.
}
review-mattered-lucky = Ingen gissning kostade mycket, och den här fick det snällaste svaret.
review-mattered-unlucky = Ingen gissning kostade mycket, men den här fick det svåraste svaret.
review-every-guess = Alla gissningar
review-par-from-here = Par härifrån: { $par } gissningar.
review-could-win = Kunde vinna
review-method-par = Par är antalet gissningar som optimalt spel behöver i snitt. En gissning kastar bort så mycket som den lägger till snittet, och svaret är tur med så mycket som det drar ifrån. En vinst tar alltså par, plus det bortkastade, minus turen. Med andra spelade den bäst som kastade bort minst per gissning.
review-before = Före
review-could-not-win = Den här gissningen kunde inte vara koden.
review-leaves = Lämnar { $left } koder i snitt, där den bästa gissningen lämnar { $best }: ett slöseri på { $loss } % av de möjliga koderna.
review-skill = Skicklighet
review-last-allowed = Som sista tillåtna gissning bedöms den bara efter om den kunde vinna.
review-cost = Verkligt pris
review-guesses-lost = { $lost } gissningar, mot optimalt spel.
review-luck = Tur
review-answer-left = { $count ->
    [one] Svaret lämnade 1 kod.
   *[other] Svaret lämnade { $count } koder.
}
review-even = Det är ungefär som snittet.
review-answer-cracked = Den knäckte koden.
review-lucky = Det var tur: under snittet med { $share } av koderna.
review-unlucky = Det var otur: över snittet med { $share } av koderna.
review-luck-saved = Det var tur, och sparade { $guesses } gissningar.
review-luck-cost = Det var otur, och kostade { $guesses } gissningar.
review-try-again = Försök igen härifrån
review-show-best = Visa den bästa gissningen
review-try-title = Försök med gissning { $number } igen
review-your-try = Ditt försök
review-judge = Bedöm gissningen
review-curve = Möjliga koder efter varje svar, på logaritmisk skala
review-share = Dela
review-share-grid = Det här rutnätet avslöjar inget. Ett tryck markerar det:
review-share-link = Den här länken visar koden och alla rader. Gör du koden till en duell spelar vännerna den först:
review-method-title = Så bedöms gissningarna
review-method = Ett omdöme bygger på det som var känt före gissningen, aldrig på svaret. Slöseriet är hur många fler koder den lämnar i snitt än den bästa gissningen, som andel av de möjliga: 5 % är en felaktighet, 10 % ett misstag och 25 % en blunder. En gissning som är lika bra som den optimala är alltid bra, och en sista gissning som inte kan vinna är en blunder.
lesson-ruled-out = Rad { $row } uteslöt den här gissningen: den fick { $got }, och med den här koden hade den fått { $would }.
lesson-absent = { $count ->
    [one] Rad { $rows } utesluter { $colours }.
   *[other] Raderna { $rows } utesluter { $colours }.
}
lesson-placed = Pigg { $peg } måste vara { $colour }.
lesson-codes-left = { $count ->
    [one] En kod var kvar:
   *[other] De här { $count } koderna var kvar:
}
skill-percent = { $percent } %
skill-guesses-lost = Bortkastade gissningar
skill-one-step = Slöseri, ett steg
skill-luck = Tur { $luck }
skill-one-step-note = Optimalt spel är utom räckhåll på det här brädet, så vid lika vinner minst slöseri, sett en gissning framåt.
trend-guesses = Gissningar i snitt
trend-lost = { $measure } per spel
trend-better = Du spelar bättre.
trend-worse = Du har kastat bort mer på sistone.
trend-level = Ingen förändring utöver vad slumpen kan ge.
trend-how = Pilarna går från första till sista hälften av dina { $count } senaste spel, och varje stapel är det bortkastade i ett spel.
trend-too-few = Efter { $least } spel ser du din utveckling.

## Drills

drills-title = Övningar
drills-hint = En ställning där du missade kommer tillbaka som uppgift nästa dag, och sedan med längre mellanrum så länge du klarar den.
drills-tagline = Korta uppgifter från dina egna spel
drills-due = { $count ->
    [one] 1 övning väntar
   *[other] { $count } övningar väntar
}
drills-later = Kommer tillbaka senare: { $count }
drills-none = Inga uppgifter väntar. De kommer från partierna du spelar.
drill-fit = { $count ->
    [one] En kod passar: hitta den
   *[other] { $count } koder passar: hitta en
}
drill-best = Hitta en gissning lika bra som den bästa
drill-check = Kontrollera
drill-right = Rätt!
drill-wrong = Inte den. Försök igen.
drill-comes-back = Den kommer tillbaka
drill-next = Nästa övning
drill-link = Alla kan prova den här övningen med länken:
drills-endless = Uppgifter utan slut
drills-level = Nivå { $level } av { $most }. Den följer dina svar.
review-drills = De här dragen blev övningar
review-drill-move = Drag { $number }
course = Kurs
course-of = Lär dig { $game }
course-tagline = { $count } korta lektioner, med ett bräde att trycka på
course-done = { $done } av { $count } lektioner är klara
course-begin = Till lektion { $number }
course-play = Spela ett parti nu
lesson-done = Klar
lesson-next = Nästa lektion
lesson-skip = Hoppa över lektionen
puzzles-title = Uppgifter
puzzle-no-answer = Det var inget svar. Gör ett drag på brädet, eller skriv ett.
puzzle-result = Du fick { $score }
puzzle-missed = Inga poäng
puzzle-points = { $points } poäng av { $top }
puzzle-progress = { $count } besvarade
puzzle-share-missed = Missat
puzzle-ranking = Högst resultat står först. Alla hade samma ställningar, så tur spelar ingen roll.
puzzle-mean = Snittet är { $score }.
puzzle-solved-by = Nr { $number }: { $solved } av { $count } hittade den
puzzle-daily-play = Spela dagens uppgifter
puzzle-daily-play-earlier = Spela den här dagens uppgifter
puzzle-daily-late-hint = Uppgifter som påbörjas efter sin dag räknas varken för din svit eller ställningen.
puzzle-daily-to-today = Till dagens uppgifter
puzzle-daily-next = Nya uppgifter om
puzzle-daily-nobody = Ingen blev klar med de här uppgifterna på deras dag.
puzzle-calendar-hint = En poäng räcker för att hålla sviten. Tryck på en tidigare dag för att spela den, utanför sviten.
puzzle-challenge-title = Prova mina uppgifter
puzzle-challenge-offer = Spela en ny omgång uppgifter, och utmana sedan vänner att slå ditt resultat.
puzzle-challenge-link = Den som öppnar den här länken får samma uppgifter:
puzzle-event-format = Samma uppgifter
puzzle-event-tagline = Upp till { $most } personer löser samma uppgifter på var sin telefon, mot en och samma klocka.
puzzle-event-stop-cost = De som fortfarande löser behåller bara de poäng de har.

## Contests

contests-own = Evenemang och dueller
contest-players = { $count ->
    [one] 1 spelare
   *[other] { $count } spelare
}
contest-go-on = Fortsätt ditt spel
contest-you-cracked = Du knäckte den på { $used }.
progress-not-begun = spelade inte
progress-missed = inte knäckt
standings-place = Plats
standings-points = Poäng
standings-anonymous = Anonym
standings-by-points = Efter poäng
standings-spread = Marginal
standings-buchholz = Buchholz
denied-no-peeking = Inget tjuvkikande
denied-no-contest = Det finns ingen sådan dag, duell eller något sådant evenemang. Kontrollera länken eller koden.
denied-not-played = Du kan fortfarande spela den här själv, så spelet är dolt tills du har gjort det.
denied-round-not-over = Det här spelet är dolt tills omgången är slut.
denied-no-challenge = Bara ditt eget solospel av Kodknäckaren kan bli en duell, och inte dagens kod eller en omgång i ett evenemang.
denied-no-daily = Det finns ingen dagens uppgift för det spelet eller de brickorna.
denied-no-puzzles = Den här webbplatsen har inga uppgifter för det spelet, eller ingen ordlista för de brickorna.
denied-deal-not-ready = Uppgifterna håller fortfarande på att göras. Försök igen om en stund.
denied-round-fixed = Bara en runda som inte har börjat kan få andra val.
denied-game-running = Spela klart först.
denied-full = Det är fullt: { $most } kan vara med.
denied-name-taken = Det namnet är upptaget här. Välj ett annat.
denied-door-closed = Dörren är stängd för nya.
denied-barred = Värden har tagit bort dig från det här evenemanget.
denied-not-entered = Gå med i evenemanget först.
denied-round-running = En omgång pågår fortfarande. Avsluta den först.
denied-no-round = Ingen omgång pågår.
denied-event-running = Evenemanget är inte slut än.
denied-members-only = Evenemanget är för medlemmarna i en grupp. Be någon av dem om gruppens länk.
denied-not-group-admin = Bara gruppens administratörer kan anmäla en medlem. Be dem gå med från sin egen enhet.
denied-too-few = En omgång behöver minst två som spelar.
denied-schedule-fixed = Alla-mot-alla-turneringen har börjat och har ingen ledig plats. Schweizer och serie tar emot sena deltagare när som helst.
denied-no-round-to-sit-out = Det finns ingen kommande omgång att stå över.
denied-no-pairing = Evenemanget har inget sådant parti mellan två.
denied-impossible-scores = Inget parti slutar med de två resultaten. Kontrollera dem.
denied-unusual-scores = Ett av resultaten är mycket ovanligt, så det är inte sparat än. Stämmer det?
denied-already-in = Den enheten har redan en plats här.
denied-which-claim = Flera ber om den platsen. Svara den som har numret på sin skärm.
denied-rated-seat = Platsen är i ett parti med rating, och kan lämnas över först när det är slut.
denied-host-is-here = Värden har gjort något de senaste { $minutes } minuterna.

## The daily code

daily-title = Dagens kod
daily-tagline = En kod om dagen för alla, och ett försök var.
daily-waits = Dagens väntar
daily-play = Spela dagens kod
daily-play-earlier = Spela den här dagens kod
daily-late-hint = En kod som påbörjas efter sin dag räknas varken för din svit eller ställningen.
daily-to-today = Till dagens kod
daily-next = Nästa kod om
daily-streak = Dagar i rad
daily-streak-line = { $days ->
    [one] 1 dag i rad
   *[other] { $days } dagar i rad
}
daily-see-standings = Se dagens ställning
daily-standings-hidden = Hur det gick för de andra vore en ledtråd, så du ser det när du har spelat.
daily-nobody = Ingen spelade klart den här koden på dagen.
daily-by-guesses = Efter gissningar
daily-by-skill = Utan tur
daily-rule = Minst antal gissningar först, och sedan minst bortkastade gissningar mot optimalt spel.
daily-rule-skill = De som knäckte den, enbart efter bortkastade gissningar mot optimalt spel.
daily-spread = Gissningar som alla behövde
daily-honour = En andra webbläsare kan användas till fusk, så ställningen vilar på heder.
daily-handles = Bara spelare med användarnamn visas med namn.
daily-choose-handle = Välj ett användarnamn
calendar-months = januari, februari, mars, april, maj, juni, juli, augusti, september, oktober, november, december
calendar-weekdays = må, ti, on, to, fr, lö, sö
calendar-date = { $day } { $month } { $year }
calendar-hint = Tryck på en tidigare dag för att spela dess kod, utanför din svit.

## Challenges

challenge-title = Duell
challenge-make = Prova min kod
challenge-hint = Ta en duell med vänner om samma kod, och jämför rader efteråt.
challenge-own = Din duell
challenge-by = Duell med { $name }
challenge-play-first = Det spelet har blivit en duell. Spela den först, så öppnas genomgången.
challenge-invitation = Knäck samma kod med samma inställningar, och se sedan allas rader sida vid sida.
challenge-link = Den som öppnar den här länken spelar samma kod:
challenge-compare = Jämför med de andra
challenge-nobody-yet = Ingen annan är klar än. Den här sidan finns under ”Mina spel”.
challenge-own-code = Spela en ny kod

## Events

event-host = Ordna ett evenemang
event-tagline = Upp till { $most } personer knäcker samma koder på var sin telefon, mot en klocka.
event-host-hint = Du får en kod att dela och en sida för projektorn. Du startar varje omgång och behöver inte spela.
event-rounds = Omgångar
event-minutes = Minuter per omgång
event-seconds = Sekunder per omgång
event-open = Öppna evenemanget
event-named = Evenemang { $code }
event-join = Gå med
event-play-too = Spela med själv
event-waiting = Börjar snart
event-round = Omgång { $round } av { $rounds }
event-round-short = Omgång { $round }
event-round-over = Omgång { $round } av { $rounds } är slut
event-round-ended = Omgång { $round } är slut
event-over = Evenemanget är slut
event-moves-on = Den här sidan går vidare av sig själv.
event-to-board = Till ditt bräde
event-back = Tillbaka till evenemanget
event-awaits-round = Koden och din genomgång kommer när omgången är slut.
event-start = Starta omgång { $round }
event-stop = Avsluta omgången nu
event-stop-cost = De som fortfarande gissar får inga poäng för den.
event-stop-confirm = Ja, avsluta den
event-projector = Projektor
event-people = Deltagare, dörr
event-download = Ladda ner ställningen (CSV)
event-done = Klara: { $done } av { $count }
event-reviews = Dina genomgångar
event-plan = { $rounds ->
    [one] En omgång på { $time } min.
   *[other] { $rounds } omgångar på { $time } min.
}
event-rule = En kod knäckt på första gissningen ger { $most } poäng, och varje gissning till ett mindre. En som inte knäcks ger 0.
event-ties = Vid lika vinner minst bortkastade gissningar mot optimalt spel, i de knäckta omgångarna.
event-way-in = Skanna det här, eller gå till { $site } och skriv rumskoden:
event-best-game = Bäst spelat:
event-first-guesses = Första gissningar
event-shape = Formade som
event-best-by-one-step = Bäst, sett en gissning framåt
event-door-open = Alla med koden kan gå med, även mitt i en omgång.
event-new-name = Nytt namn
event-rename = Byt namn
event-remove-cost = De lämnar ställningen och förlorar pågående partier. Du kan släppa in dem igen. Stäng dörren för att hålla en annan av deras webbläsare ute.
event-format = Format
event-where = Var det spelas
event-days = Dagar
event-on-boards = På riktiga bräden
event-on-phones = På mobil
event-on-boards-hint = Du lägger till spelarna och för in resultaten. Ingen behöver en enhet.
event-rated-label = Med rating, mellan spelare med användarnamn
event-join-as = Gå med som { $name }
event-invite-late = Bjud in dem som kommer sent
event-state-running = Pågår
event-state-over = Slut
event-all-games = Alla partier och omgångar
event-download-moves = Ladda ner alla drag (CSV)
event-again = Igen med samma personer
event-to-sequel = Till nästa evenemang
event-finish = Avsluta evenemanget här
event-finish-cost = Inga fler omgångar spelas, och ställningen är slutgiltig.
event-cancel = Ställ in evenemanget
event-cancel-cost = Det raderas, och koden slutar fungera.
event-add-people = Lägg till personer
event-add-title = Lägg till personer utan enhet
event-add-names = Namn, ett på varje rad
event-add = Lägg till dem
event-rest = Stå över nästa omgång
event-you-rest = Du står över nästa omgång.
event-you-left = Du har lämnat evenemanget. Dina resultat står kvar.
event-come-back = Spela vidare ändå
event-withdraw = Lämna evenemanget
event-withdraw-cost = Inga fler omgångar, men resultaten hittills står kvar. Det går att komma tillbaka.
event-withdraw-confirm = Ja, dra ur
event-host-gone = Är värden borta?
event-host-gone-hint = Värden har inte gjort något på { $minutes } minuter. Om { $needed } av er ber om det kan vem som helst av er starta omgångar och föra in resultat som saknas. Hittills: { $votes }.
event-go-on = Fortsätt utan värden
event-standing-in = Värden är borta, så vem som helst av er kan fortsätta.
entrant-rest = Låt dem stå över nästa omgång
entrant-withdraw = De har gått
entrant-rests = står över
entrant-left = har gått
entrant-removed = borttagen
entrant-no-device = utan enhet
bad-plan-days-and-seconds = Ange dagar eller sekunder, inte båda.
bad-plan-days = En schweizerturnering kan inte vara öppen ett antal dagar. Välj en liga eller läxa.
bad-plan-needs-pairs = Bara schweizer och alla mot alla kan ha rating eller spelas på riktiga bräden.
bad-plan-rounds = I alla mot alla följer omgångarna av deltagarna, så ange inget antal omgångar.
bad-plan-rated-on-boards = Partier på riktiga bräden kan inte ha rating, eftersom resultaten skrivs in.
bad-plan-live-league = Alla partier i en serie är öppna samtidigt, så klockan måste vara av eller räkna dagar.

## Getting a place back

claim-title = Jag har varit här på en annan enhet
claim-name = Ditt namn här
claim-ask = Be om att få tillbaka min plats
claim-offer = Jag är { $name }: be om att få tillbaka min plats
claim-waiting = Du har bett om platsen som { $name }. Säg det här numret till den som ansvarar, så de vet att det är du:
claim-request = Någon ber om platsen som { $name }, med poängen. Deras skärm visar { $number }.
claim-grant = Det är de
claim-refuse = Avslå

## Tournaments

format-same-deal = Lika för alla
format-same-code = Samma kod
format-homework = Läxa
homework-tagline = Upp till { $most } personer spelar samma rundor i egen takt, inom ett antal dagar.
homework-plan = Rundor: { $rounds }. Dagar att spela dem på: { $days }. Du ser ställningen när du har spelat alla.
homework-start = Dela ut läxan
homework-stop = Avsluta läxan nu
homework-play = Spela runda { $round } av { $rounds }
homework-done = Du har gjort allt.
event-round-rules = Val för varje runda
event-round-rules-hint = En runda som inte har börjat kan få andra val. De gäller från den rundan, tills en senare har egna.
event-round-rules-save = Använd från runda { $round }
event-rules-from = Från runda { $round }: { $rules }
format-swiss = Schweizer
format-round-robin = Alla mot alla
format-league = Serie
swiss-tagline = En klubbkväll för upp till { $most }. Varje omgång lottar dem med lika många poäng mot varandra, och ingen slås ut.
round-robin-tagline = Upp till { $most } möter alla de andra en gång, omgång för omgång.
league-tagline = Upp till { $most } möter alla de andra en gång, i egen takt. Alla partier är öppna från början.
tournament-points = Vinst eller frirond ger 1 poäng, och oavgjort ½.
tournament-ties-spread = Vid lika avgör den samlade marginalen. Frirond eller walkover räknas som { $spread }.
tournament-ties-buchholz = Vid lika avgör Buchholz, summan av motståndarnas poäng.
tournament-round-time = Minuter per omgång: { $time }.
tournament-no-show = Den som inte gör sitt första drag på { $minutes } minuter, eller innan klockan går ut, förlorar.
tournament-unfinished = Ett parti som inte är klart vid slutet förloras av den som aldrig kom, annars av den som har använt mest tid.
tournament-unplayed-on-boards = Ett parti utan resultat vid slutet förloras av båda, tills värden rättar det.
tournament-rated = Partier mellan två som har användarnamn får rating.
tournament-your-games = Dina partier
tournament-drawn = Oavgjort
tournament-their-move = Motståndarens drag
tournament-you-start = Du börjar
tournament-they-start = Motståndaren börjar
code-skill-note = Bortslösade gissningar är mot optimalt spel, i snitt per parti.
words-skill-note = Briljans är andelen av poängen i de bästa läggen som en spelare hittade, oavsett brickor.
hex-skill-heading = Tappad chans
hex-skill-note = Tappad chans är hur mycket av vinstchansen ett drag gav bort i snitt, enligt genomgången.
league-start = Starta serien
league-stop = Avsluta serien nu
league-open-until = Öppen till { $time }
league-days = Dagar att spela på: { $days }.
league-calendar = Lägg till i min kalender
league-ends = { $name } slutar
league-withdraw-cost = Alla oavslutade partier förloras. Resultaten hittills står kvar.
pairings-title = Lottning
pairings-none = Den här omgången är inte lottad än.
pairings-who-starts = Det första namnet börjar.
pairings-bye = Frirond
pairings-bye-point = En gratis poäng
pairings-watch = Titta
pairings-your-board = Du spelar på bräde { $board }.
results-enter = För in resultaten
results-correct = Rätta
results-decide = Stoppa det och för in ett resultat
results-won = { $name } vann
results-save = Spara
results-save-anyway = Ja, spara det som det är
results-tries-hint = Gissningarna var och en behövde, eller 0 för en kod som inte knäcktes.
results-absent = Kom inte
results-both-absent = Båda
results-no-number = Ett resultat är ett heltal, och det är inte ”{ $typed }”.
crosstable-title = Korstabell
crosstable-hint-swiss = Poängen i varje omgång, och i liten stil motståndarens rad.
crosstable-hint-round-robin = Varje rads poäng mot spelaren med det numret.
crosstable-hint-same-deal = Omgångens nummer leder till projektorsidan.
crosstable-hint-reviews = Tryck på ett resultat för genomgången.

## Groups

group-noun = Grupp
groups-own = Dina grupper
group-found = Starta en grupp
group-tagline = För en familj, en klass eller en klubb. Se vem som har spelat i dag och vem som leder veckan, och ordna evenemang tillsammans.
group-limits = Andra går med via en länk, med bara ett namn. En grupp rymmer { $members }, och du kan vara med i { $groups } grupper.
group-title = Gruppens titel
bad-title-empty = Ge gruppen en titel.
bad-title-long = En titel har högst { $most } tecken.
group-ask = Be om att få gå med
group-asked = Du har bett om att få gå med. En admin kommer att svara.
group-join-hint = Medlemmarna ser ditt namn, dina poäng och om du har spelat i dag, och kan titta på dina partier.
group-asks = { $name } ber om att få gå med.
group-let-in = Släpp in
group-whats-on = På gång
group-earlier-events = Tidigare evenemang
group-period = Period
group-week = Vecka
group-month = Månad
group-all-time = Totalt
group-by-results = Efter resultat
group-today = I dag
group-no-leader = Ingen har poäng än
group-members = { $count ->
    [one] 1 medlem
   *[other] { $count } medlemmar
}
group-leads-week = { $names } leder veckan
group-leads-month = { $names } leder månaden
group-leads-all = { $names } leder totalt
group-won-week = { $names } vann förra veckan.
group-won-month = { $names } vann förra månaden.
group-played-today = Har spelat i dag: { $played } av { $count }
group-today-hidden = Dagens poäng läggs till när du har spelat.
group-rule = I varje daglig uppgift och vart och ett av gruppens evenemang får du 1 poäng för att spela och 1 för varje medlem du slår.
group-rule-skill = Här slår du dem som våra genomgångar visar att du spelade bättre än.
group-your-score = Du mot dem:
group-play = Spela
group-play-with = Spela med { $name }
group-head-to-head = Mot de andra
group-no-games = Inget parti mot en annan medlem än.
group-download = Ladda ner gruppens partier
group-leave = Lämna gruppen
group-leave-cost = Dina poäng här raderas. Gruppen finns kvar så länge den har en medlem.
group-leave-confirm = Ja, lämna den
group-admin = admin
group-make-admin = Gör dem till admin
group-unmake-admin = Inte längre admin
group-share-role = Gör en till till admin, som kan ge dig platsen tillbaka om du tappar bort den här enheten.
group-admins-away = Ingen admin har varit här på { $days } dagar.
group-take-over = Bli admin
group-remove-cost = De kan inte längre se gruppen. Du kan släppa in dem igen, med poängen.
group-retitle = Ändra titeln
group-door = Vem kan gå med via länken
group-door-open = Alla
group-door-approved = Om godkänd
group-door-closed = Ingen
group-none = Det finns ingen sådan grupp. Kontrollera länken.
group-members-only = Bara gruppens medlemmar kan göra det.
group-admins-only = Bara gruppens admins kan göra det.
group-barred = En admin har tagit bort dig från gruppen, eller nekat dig.
group-too-many = En spelare kan vara med i { $most } grupper. Lämna en först.
group-nobody = Gruppen har ingen med det namnet.
group-last-admin = En grupp behöver en admin. Gör någon annan till admin först.
group-admin-is-here = En admin har varit här de senaste { $days } dagarna.

## Hex

hex-title = Mörk Hex
hex-tagline = Förbind dina två kanter utan att se motståndarens stenar.
hex-tagline-abrupt = I mörkret, och en träff avslutar din tur.
hex-tagline-open = Förbind dina två kanter före den andra.
hex-tagline-rex = Den som förbinder sina egna kanter förlorar.
hex-variant-abrupt = Abrupt Mörk Hex
hex-variant-open = Öppen Hex
hex-variant-rex = Rex
hex-red = Röd
hex-blue = Blå
hex-robot-low = Kisel
hex-robot-middle = Flinta
hex-robot-top = Granit
hex-rule-variant = Spel
hex-rule-size = Bräde
hex-rule-swap = Byte (Hex och Rex)
hex-rule-first = Vem börjar
hex-size-learners = { $size } (nybörjare)
hex-first-random = Lottning
hex-first-you = Du
hex-first-computer = Datorn
hex-first-host = Värden
hex-first-guest = Gästen
hex-aim-red = Du är Röd: förbind topp och botten.
hex-aim-blue = Du är Blå: förbind vänster och höger.
hex-aim-red-rex = Du är Röd: förbind inte topp och botten.
hex-aim-blue-rex = Du är Blå: förbind inte vänster och höger.
hex-board = Brädet
hex-free-cells = Rutor som ser lediga ut
hex-cells = Rutor
hex-words-size = Rutorna går från a1 längst upp till vänster till { $last }.
hex-legend-last = Senast sedda drag
hex-legend-found = Hittad genom träff
hex-legend-chain = Kedjan
hex-type = Skriv en ruta, till exempel c3
hex-type-short = eller skriv c3
hex-confirm = Lägg sten
hex-drag = Dra brädet om det inte får plats.
hex-swap-short = Byt
hex-swap = Byt: ta över Röds sten
hex-counts = stenar { $stones }, träffar { $hits }
hex-stone-count = { $count ->
    [one] 1 sten
   *[other] { $count } stenar
}
hex-played = { $by } spelade { $cell }.
hex-played-hidden = { $by } lade en dold sten.
hex-hit = Träff! { $by } hittade en sten på { $cell }.
hex-hit-hidden = { $count ->
    [one] { $by } träffade en sten.
   *[other] { $by } träffade { $count } stenar.
}
hex-swapped = { $by } bytte och tog över den första stenen.
hex-spectator-dark = Åskådare ser inga stenar medan spelet pågår.
hex-still-covered = De dolda stenarna visas i reprisen.
hex-end-joined = { $winner } har förbundit sina kanter.
hex-end-joined-rex = { $loser } förband sina kanter och förlorade.
hex-end-resigned = { $loser } gav upp.
hex-end-time = { $loser } fick slut på tid.
hex-end-forfeit = { $loser } förlorade på walkover.
hex-end-removed = { $loser } togs bort från spelet.
hex-end-declared = { $winner } vann.
hex-end-none = Filen slutar innan spelet är avgjort.
hex-end-cancelled = Spelet avbröts innan båda hade dragit.
hex-end-called-off = Partiet ställdes in.
hex-out-of-turn = Det är den andra spelarens tur.
hex-over = Spelet är redan slut.
hex-bad-cell = Tryck på en ruta först, eller skriv dess bokstav och siffra, till exempel c3.
hex-off-board = { $cell } ligger utanför brädet, som går från a1 till { $last }.
hex-taken = Det ligger redan en sten på { $cell }.
hex-no-swap = Det här spelet har inget byte.
hex-late-swap = Byte går bara som svar på den första stenen.
hex-replay-title = { $variant }: repris
hex-steps = Stega genom spelet
hex-step-first = Början
step-back = Föregående drag
step-on = Nästa drag
hex-step-last = Slut
hex-step-count = Drag { $ply } av { $plies }.
hex-eyes-of = Som { $colour }
hex-eyes-all = Visa allt
hex-jump = Gå till drag
hex-jump-go = Visa
hex-winner = vinnare
hex-download = Ladda ner som SGF
hex-notes-title = Kommentarer och varianter
hex-notes-here = Från filen
hex-notes-instead = I stället för drag { $number }:
hex-notes-abridged = Några av filens kommentarer eller varianter är utelämnade, både här och i nedladdningen. De fick inte plats i en länk, eller gick inte att spela som andra drag i det här partiet. Spara originalfilen.
hex-new-game = Nytt spel
hex-graph-title = Vinstchanser
hex-graph-label = Röds vinstchans, drag för drag
hex-chance-now = Här: Röd { $red } %, Blå { $blue } %.
hex-swing-move = Drag { $number }
hex-swing = Det kostade { $points } procentenheter; datorn föredrar { $better }.
hex-swing-invites-swap = En så stark första sten kan tas över med ett byte.
hex-headline-dark = Dolda stenar du hittade: { $hits } av { $stones }.
hex-headline-swing = Drag { $number } kostade dig mest. Datorn föredrar { $better }.
hex-headline-invites-swap = Din första sten kostade dig mest: en så stark kan tas över med ett byte. Datorn föredrar { $better }.
hex-headline-steady = Inget av spelets största misstag var ditt.
hex-graph-hint = Det här är datorns snabba uppskattningar.
hex-graph-no-swap = Partiet bedöms utan bytesregeln.
hex-graph-hurried = Tiden var knapp, så de är grövre än vanligt.
hex-dark-title = Vad var och en kunde veta
hex-dark-graph-label = Varje spelares vinstchans vid egna drag, så som de kunde beräkna den
hex-dark-hint = Linjerna är varje spelares vinstchans, sedd från deras sida. Ett drag bedöms efter vad man kunde veta, och turen räknas för sig. Detta är grova uppskattningar. Stega bakåt för att se varje drag.
hex-heat = Skuggningen visar var { $other } troligen hade stenar, efter vad { $own } visste.
hex-heat-robot = Skuggningen visar var { $name } trodde att { $other } hade stenar.
hex-ghosts = Ringarna visar var de faktiskt låg.
hex-try-chance = Vinstchansen var { $chance } %.
hex-try-preferred = Det är datorns eget val.
hex-try-as-good = Datorn föredrar { $better }, som är ungefär lika bra.
hex-luck-hit = Rutan var upptagen, vilket var { $chance } % sannolikt. Tur: { $luck } poäng.
hex-luck-free = Rutan var ledig, vilket var { $chance } % sannolikt. Tur: { $luck } poäng.
hex-choices-good = Alla försök var väl valda.
hex-choices-slips = { $count ->
    [one] Ett försök kunde ha varit bättre valt.
   *[other] { $count } försök kunde ha varit bättre valda.
}
hex-luck-good = På det hela taget hjälpte turen.
hex-luck-even = Turen spelade liten roll.
hex-luck-bad = På det hela taget blev det otur.
hex-worst-choices = Sämsta valen
hex-worst-luck = Värsta oturen
hex-unlucky-hit = Där låg en sten
hex-unlucky-free = En träff hade varit bättre
hex-points = ({ $points } procentenheter)
hex-passed = { $by } passade.
hex-dark-pass = I ett mörkt parti kan man inte passa.
hex-too-long = Ett parti har högst { $most } drag, pass inräknade.
hex-swapped-sides = Spelarna bytte färg efter den första stenen.
hex-study = Analysbräde
hex-study-tagline = Pröva varianter, med datorns bästa drag
hex-study-title = Analys: { $variant }
hex-study-here = Analysera ställningen
hex-study-to-move = Tryck på en ruta för { $colour }.
hex-study-pass = Passa
hex-study-best = Datorns drag
hex-study-proved = Bevisat: { $colour } vinner med bästa spel.
hex-study-wins = vinner, bevisat
hex-study-loses = förlorar, men håller ut
hex-study-chance = vinner { $chance } %
hex-study-hint = Siffrorna på brädet är chanserna för den som är vid draget. De är snabba uppskattningar och tar ingen hänsyn till byte.
hex-study-play-on = Spela vidare som { $colour } mot
hex-study-new = Ett tomt bräde
hex-study-numbers = Nummer
hex-study-set-up = Ställ upp
hex-study-placing = Lägg stenar för { $colour }.
hex-study-clearing = Tryck på stenar för att ta bort dem.
hex-study-next-mover = { $colour } har nästa drag.
hex-study-clear = Ta bort
hex-study-give-turn = Låt { $colour } dra
hex-study-done = Klar
hex-study-main-line = Väntad fortsättning
hex-study-swap = Om bytesregeln gäller är ett byte bättre än alla dessa.
hex-study-winning-cells = { $colour } behöver bara de skuggade rutorna, och vinner även om { $other } får alla de andra.
hex-study-connections = Förbindelser
hex-study-connections-hint = Ett streck binder ihop det som inte kan skiljas åt, så länge ägaren svarar på varje drag på prickarna.
hex-study-no-connections = Ingen förbindelse är bevisad här ännu.
hex-study-moves = Drag och varianter
hex-study-forks = Fortsätter med:
hex-study-promote = Gör till huvudvariant
hex-study-remove = Radera från det här draget
hex-study-keep = Spara analysen
hex-study-keep-hint = Sidans adress rymmer alla varianter och kommentarer, så ett bokmärke sparar dem. Webbläsarens bakåtknapp ångrar varje ändring.
hex-study-cut-link = Länken är skadad eller avkortad. Kopiera hela, eller öppna analysens SGF-fil.
hex-step-set-up = Uppställning
hex-step-forfeit = Ger upp
hex-comment = Kommentar
hex-comment-add = Skriv en kommentar
hex-comment-change = Ändra kommentaren
hex-comment-save = Spara kommentaren
hex-notes-more = Analysbrädet har fler varianter härifrån.
hex-full-steps = Det finns plats för { $most } drag och uppställda stenar sammanlagt.
hex-full-variations = Det finns plats för { $most } varianter. Radera en först.
hex-full-comments = Det finns plats för ungefär { $most } bokstäver kommentarer sammanlagt. Korta den här eller en annan.
hex-first-stones = Första stenar att byta
hex-first-stones-tagline = En karta för varje brädstorlek
hex-first-stones-hint = Med bytesregeln bör du ta över en första sten som är mörk här, och själv öppna med en som ligger nära 50. Tryck på en ruta för att analysera den.
hex-first-stones-all-behind = På det här brädet ligger den som har första stenen alltid under, så byt aldrig, och öppna själv med den högsta siffran. Tryck på en ruta för att analysera den.
hex-first-stones-solved = Det här brädet är löst, och de mörka stenarna är de som vinner med perfekt spel. Är siffran låg, är vinsten svår att hitta.
hex-first-stones-figures = En siffra är datorns uppskattning av chansen för den som får stenen, och ✓ och ✗ är bevisade. Mellan starka spelare betyder en sten mer än siffrorna säger, särskilt på ett stort bräde.
hex-first-swap = Byt
hex-first-even = Jämn
hex-first-leave = Låt ligga
hex-record-won = Dina senaste partier: { $won } vunna av { $count }.
hex-record-against = Mot
hex-record-people = Människor
hex-record-lately = På sistone
hex-record-lost = I snitt sänker ett av dina drag vinstchansen med { $points } procentenheter.
hex-record-bars = Varje stapel är den förlusten i ett parti, och lägre är bättre.
hex-hexworld = Öppna hos HexWorld
hex-line-size = Det anger inget kvadratiskt bräde från 3×3 till 19×19.
hex-line-commas = Länken har fler än två kommatecken, så den är inte en följd av drag.
hex-line-bad-cell = En ruta är en bokstav och ett tal, som c3.
hex-line-move = Drag { $number }: { $cause }
hex-list-bad-move = ”{ $text }” är varken en ruta som c3, ”swap”, ”pass” eller ”resign”.
hex-list-misnumbered = Talet { $found } står där { $expected } borde stå. Saknas ett drag?
hex-list-needs-size = För ett annat bräde börjar du listan med storleken, som 13x13.
hex-from-unfit = Bara ett öppet parti mot datorn kan börja från en ställning, och bara från en som inte redan är vunnen.
hex-drill = Hitta vinsten för { $colour }
hex-daily-title = Dagens Hex
hex-puzzles = Hex-uppgifter
hex-puzzles-tagline = Hitta det vinnande draget i tre ställningar, den sista i mörker. Du får ett försök på varje, och en poäng för varje vinst.
hex-puzzle-task = Den måste slå varje försvar.
hex-puzzle-task-dark = { $count ->
    [one] En sten är dold. Vinn var den än ligger. Efter en träff prövar du igen.
   *[other] { $count } stenar är dolda. Vinn var de än ligger. Efter en träff prövar du igen.
}
hex-puzzle-next = Nästa ställning
hex-puzzle-again = Försök igen
hex-puzzle-swap = Bytet
hex-puzzle-wins = { $answer } vinner.
hex-puzzle-wins-dark = { $answer } vinner, vad som än är dolt.
hex-puzzle-good = { $answer } är bland datorns bästa drag.
hex-puzzle-loses = { $answer } förlorar: { $by } svarar { $reply }.
hex-puzzle-loses-dark = { $answer } förlorar om { $count ->
    [one] den dolda stenen
   *[other] de dolda stenarna
} ligger på { $hidden }: { $by } svarar { $reply }.
hex-puzzle-worse = { $answer } är svagare: { $by } kan svara { $reply }.
hex-puzzle-right = { $count ->
    [one] Rätt drag är { $answers }, i grönt.
   *[other] De rätta dragen är i grönt: { $answers }.
}
hex-puzzle-also = Också rätt: { $answers }.
hex-puzzle-unproved = Den här ställningen är för stor för att bevisas. Alla drag som datorn håller nära sitt bästa räknas som rätt.
hex-lesson-edges = Förbind kanterna
hex-lesson-edges-text = Du är Röd och vinner med en kedja av grannstenar mellan de två röda kanterna. Tryck på rutan som fullbordar din.
hex-lesson-edges-why = Leta efter rutan som rör vid båda delarna av din kedja.
hex-lesson-blocking = Blockering
hex-lesson-blocking-text = Nu är du Blå, och Röd är en sten från att vinna. Bara en kedja kan korsa brädet, så en bra blockering bygger också din.
hex-lesson-blocking-why = Ta rutan som Röd behöver.
hex-lesson-bridges = Broar
hex-lesson-bridges-text = Två stenar som delar två lediga grannar bildar en bro: tas den ena tar du den andra. Gör två broar med en sten, som Röd.
hex-lesson-bridges-why = Hitta rutan som ligger en bro från båda dina stenar.
hex-lesson-saving = Rädda bron
hex-lesson-saving-text = Blå har just klivit in i din bro från d2 till c4. Den håller bara om du svarar genast.
hex-lesson-saving-why = Med båda rutorna bryter Blå bron.
hex-lesson-ladders = Stegar
hex-lesson-ladders-text = När du löper längs en kant och Blå blockerar varje steg är det en stege. Den vinner om den möter en av dina stenar, som på f5. Tryck på, som Röd.
hex-lesson-ladders-why = Varje steg måste röra vid din kedja och hota kanten.
hex-lesson-templates = Kantmallar
hex-lesson-templates-text = En sten på tredje raden kan inte hållas från kanten så länge de prickade rutorna och c6 är lediga. Blå har prövat c6. Håll d4 förbunden, som Röd.
hex-lesson-templates-why = Leta efter en bro från d4 som också är en bro till kanten.
hex-lesson-swap = Bytet
hex-lesson-swap-text = Det är en fördel att börja, så Blå får ta över den första stenen i stället för att dra. Du är Blå, och Röd har börjat i mitten.
hex-lesson-swap-why = Mitten vinner för den som har den.
hex-lesson-hits = Träffar
hex-lesson-hits-text = I mörk Hex ser du bara de stenar du har träffat, och efter en träff prövar du igen. Blå har en dold sten. Vinn som Röd, var den än ligger.
hex-lesson-hits-why = Stäng bron nu: en sten kan inte spärra båda rutorna.
hex-lesson-dark = Spel i mörker
hex-lesson-dark-text = För varje sten du lägger får Blå dölja en till, så stäng den smalaste luckan först. Blå har en dold sten. Vinn som Röd, var den än ligger.
hex-lesson-dark-why = Två stenar kan bryta en bro, men inte dina tre vägar till kanten.
hex-import-title = Öppna en fil eller länk
hex-import-tagline = Spela upp ett parti från en annan webbplats
hex-import-hint = En SGF-fil på högst 1 MB från HexGui, Little Golem, PlayHex eller den här webbplatsen, en länk till HexWorld eller analysbrädet, eller en lista med drag som ”11x11 c3 swap d2”. Den sparas inte: länken till reprisen innehåller dragen.
hex-import-no-game = Det här är varken SGF, en länk eller en lista med drag som ”c3 swap d2”.
hex-import-other-link = Bara länkar till HexWorld eller analysbrädet kan läsas. Ladda ner partiet som SGF och öppna filen.
hex-import-chess = Det här ser ut som ett parti schack, inte hex.
hex-import-words = Det här ser ut som ett parti Ord, inte hex.
hex-sgf-too-many = Bara de första { $most } partierna i en fil läses. Spara resten i en annan.
hex-sgf-go = Det här ser ut som go. Ett hexparti har GM[11].
hex-sgf-dark-setup = Stenar kan inte ställas upp i ett mörkt parti.
hex-sgf-too-deep = Varianterna ligger i mer än { $most } nivåer.
hex-sgf-not-sgf = Det här är inte SGF, där ett parti börjar med ”(;”.
hex-sgf-unclosed = Filen slutar före en avslutande ”{ $bracket }”.
hex-sgf-unexpected = ”{ $text }” hör inte hemma här.
hex-sgf-other-game = GM[{ $text }] är ett annat spel. Hex är GM[11].
hex-sgf-other-event = Det här är ett parti { $game }, inte hex.
hex-sgf-bad-size = SZ[{ $text }] är inte ett bräde från 3×3 till 19×19.
hex-sgf-bad-cell = ”{ $text }” är inte en ruta.
hex-sgf-bad-player = PL[{ $text }] är varken B eller W.
hex-sgf-bad-swap-rule = SW[{ $text }] är varken ”on” eller ”off”.
hex-sgf-false-hit = { $cell } står som en träff, men där ligger ingen dold sten.
hex-guide-aim = Två spelare turas om att lägga en sten. Röd börjar och vill ha en kedja från topp till botten; Blå vill ha en från vänster till höger. Ett hörn hör till båda sina kanter. Stenar flyttas aldrig, och det blir aldrig oavgjort.
hex-guide-example = Röd har vunnit, med en kedja mellan de två röda kanterna. Röds stenar har en prick och Blås en ring.
hex-guide-move = Tryck på en ruta och bekräfta, eller skriv dess namn, till exempel c3. Ett stort bräde går att dra.
hex-guide-dark = Du ser inte motståndarens stenar. Pröva en ruta som ser ledig ut. Ligger det en sten där är det en träff: du ser den från och med då och prövar igen. Ägaren får veta att du träffade en sten, men inte vilken.
hex-guide-abrupt = Likadant, men en träff avslutar din tur.
hex-guide-open = Alla ser alla stenar. Det är en fördel att börja, så Blå får svara på den första stenen med ett byte: den speglas i den långa diagonalen och blir blå, och Röd drar igen.
hex-guide-rex = Öppen Hex upp och ner: den som förbinder sina egna kanter förlorar.

## Words

words-title = Ord
words-with-tiles = Ord ({ $set } brickor)
words-tagline = Ett korsordsspel med brickor, där varje drag analyseras.
words-robot-low = Elev
words-robot-middle = Bokmal
words-robot-top = Professor
words-rule-tiles = Brickor
words-tiles-en = Engelska
words-tiles-nb = Norska
words-tiles-sv = Svenska
words-tiles-da = Danska
words-rule-unknown = Okänt ord
words-unknown-retry = Försök igen
words-unknown-lose-turn = Kostar turen
words-challenge-single = Kan utmanas, utan risk
words-challenge-points = Kan utmanas, med { $points } poäng på spel
words-challenge-per-word = Kan utmanas, med { $points } poäng per ord på spel
words-challenge-own-points = Kan utmanas, med { $points } av dina egna poäng på spel
words-challenge-double = Kan utmanas, med turen på spel
words-rule-overtime = Övertid, för 10 poäng i minuten
words-tournament-options = Turneringsinställningar
words-preset-tournament = Turnering: 25 min
words-challenge = Utmana { $words }
words-challenge-confirm = Ja, utmana
words-challenge-is-free = Är ett ord okänt tas draget bort. Har du fel kostar det ingenting.
words-challenge-costs-points = Är ett ord okänt tas draget bort. Har du fel får den som lade det { $points } poäng.
words-challenge-costs-own = Är ett ord okänt tas draget bort. Har du fel förlorar du { $points } poäng.
words-challenge-costs-turn = Är ett ord okänt tas draget bort. Har du fel förlorar du din tur.
words-accept = Godkänn { $word } och avsluta partiet
words-nothing-to-challenge = Det finns inget drag att utmana.
words-must-answer = Det sista draget avslutar partiet. Godkänn eller utmana det.
words-awaits-answer = Sista draget avslutar partiet när { $name } godkänner det. Det kan också utmanas.
words-overtime-so-far = (tid −{ $points })
words-no-list = Den här servern har ingen ordlista för de här brickorna.
words-list-built-in = Ordlista: den inbyggda engelska, från Wordnik och SCOWL.
words-list-supplied = Ordlista: { $name } ({ $set }).
words-list-unfit = De flesta orden i det här partiet finns inte i den listan. Om det spelades på ett annat språk betyder omdömena ingenting.
words-no-list-remedy = Den som driver den kan lägga till en med --word-list { $key }=FIL.
words-points = { $points } poäng
words-tile-count = { $count ->
    [one] { $count } bricka
   *[other] { $count } brickor
}
words-has-left = ute ur spelet
words-bag = Påse
words-blank = blank
words-mark-letter = { $times ->
    [2] DB
   *[3] TB
}
words-mark-word = { $times ->
    [2] DO
   *[3] TO
}
words-double-letter = dubbel bokstav
words-triple-letter = trippel bokstav
words-double-word = dubbelt ord
words-triple-word = trippelt ord
words-board-empty = Brädet är tomt.
words-board-holds = Brädet: { $words }.
words-rack-holds = Stället: { $tiles }.
words-start-square = Rutan där ordet börjar
words-across = Vågrätt
words-down = Lodrätt
words-word = Tryck brickor, eller skriv
words-word-label = Hela ordet. Eller med ruta: 8H ORD vågrätt, H8 ORD lodrätt
words-entry-hint = Tryck på en ruta och sedan på dina brickor. Tryck på rutan igen för att vända.
words-show = Visa
words-either-way = Åt det håll som passar
words-no-square = Ingen ruta
words-tap-a-square = Tryck på rutan för den första brickan.
words-bare-blank = Välj en bokstav för den blanka brickan.
words-clear = Ta tillbaka
words-move = Flytta ordet
words-arrange = Sortera så
words-try-out = Prova ett drag medan du väntar
words-bingo-bonus = bingo { $points }
words-blanks = { $count ->
    [one] en blank
   *[other] { $count } blanka
}
words-too-few = Det kräver { $needed } × { $tile }, och du har { $held }.
words-shuffle = Blanda brickorna
words-confirm = Lägg { $word } för { $points }
words-would-score = { $word } skulle ge { $points }.
words-choose-blank = Välj var den blanka ska ligga
words-exchange-or-pass = Byt eller passa
words-exchange-hint = Tryck på brickorna du vill lämna tillbaka. Det kostar turen.
words-exchange = Byt de här brickorna
words-pass = Passa
words-pass-cost = Du får inga poäng den här turen.
words-pass-ends-game = Det här passet avslutar spelet, och brickorna på varje ställ dras av.
words-pass-confirm = Ja, passa
words-headline = Du fick { $share } % av vad de bästa dragen hade gett.
words-unseen = Brickor du inte har sett
words-unseen-hint = I påsen och hos de andra: { $count }. Vokaler: { $vowels }. ? är en blank.
words-moves = Drag
words-news-played = { $name } lade { $word } på { $square } för { $points }.
words-news-lost-turn = { $name } förlorade turen på ett okänt ord.
words-news-exchanged = { $count ->
    [one] { $name } bytte en bricka.
   *[other] { $name } bytte { $count } brickor.
}
words-news-passed = { $name } passade.
words-news-taken-off = { $word } utmanades och togs bort, så { $name } förlorade den turen.
words-news-upheld = Draget av { $name } utmanades, och står kvar.
words-news-bonus = Draget av { $name } utmanades, och står kvar: { $points } poäng till.
words-news-lost-challenge = { $name } utmanade ett giltigt drag och förlorade turen.
words-news-challenge-penalty = { $name } utmanade ett giltigt drag och förlorade { $points } poäng.
words-act-lost-challenge = Felaktig utmaning
words-news-left = { $name } är ute ur spelet.
words-unknown = { $words } finns inte i ordlistan.
words-cost-the-turn = Det kostade dig turen.
words-challenged-off = Ditt drag utmanades och togs bort.
words-nothing-to-exchange = Välj minst en bricka att byta.
words-bag-too-low = Brickor kan bara bytas så länge det finns minst 7 i påsen.
words-unreadable = Tryck på rutan där ordet börjar, eller skriv den: 8H ORD går vågrätt och H8 ORD lodrätt.
words-no-such-letter = ”{ $letter }” är ingen bokstav på de här brickorna.
words-off-board = Ordet går utanför brädet.
words-clash = På { $square } ligger redan { $letter }. Skriv hela ordet, med bokstäverna på brädet.
words-nothing-at = En punkt står för en bricka på brädet, men { $square } är tom.
words-no-tile = Det lägger ingen ny bricka på brädet.
words-too-many-tiles = Det kräver fler än 7 brickor.
words-one-letter = Ett ord har minst två bokstäver.
words-off-centre = Det första ordet måste täcka stjärnan, H8.
words-apart = Ordet måste ligga intill en bricka på brädet.
words-not-on-rack = Stället saknar { $tiles }.
words-look-up = Slå upp i { $dictionary }

## The review of Words

words-brilliance = Briljans
words-brilliant = Briljant
words-strong = Starkt
words-solid = Stabilt
words-fair = Hyggligt
words-missed = Missad chans
words-oversight = Förbiseende
words-unrated = Ej bedömt
words-statistics = Statistik
words-graph = Poängen efter varje drag. Siffrorna står i draglistan.
words-turning-point = Draget som avgjorde
words-chances-graph = Vinstchansen efter varje drag. Siffran står på dragets egen sida.
words-chance-of = Chansen att { $name } vinner
words-costly = Det som kostade mest
words-cost = Draget gav { $made } % vinstchans, och det bästa { $best } %.
words-none-costly = Inget drag gav bort mycket av vinstchansen.
words-cost-little = Det betyder lite för vinstchansen, som är { $chance } %.
words-looking-ahead = Med blicken framåt
words-engine-agrees = Datorn hittade inget som är klart bättre. Vinstchansen är { $chance } %.
words-step-through = Gå igenom rätt slutspel
words-right-line = Rätt slutspel från drag { $number }
words-ends-won = vinst med { $points }
words-ends-drawn = oavgjort
words-ends-lost = förlust med { $points }
words-best-line-ends = Med bästa spel av båda blir det { $outcome }.
words-made-line-ends = Efter det här draget blir det { $outcome }.
words-not-proved = Sökningen tog slut innan det var bevisat.
words-best-choice = Bästa val
words-verdict-costly = Kostsamt
words-verdict-decisive = Kostade segern
words-verdict-phony = Inte i listan
words-verdict-spread = Tappade poäng
words-coach-spread = Med bästa spel till slutet var { $play } { $points } bättre.
words-result-stands = Draget ändrar inte vem som vinner, bara med hur mycket.
words-coach-better = Ser man framåt var { $play } bättre: det gav { $best } % vinstchans, och det här draget { $made } %.
words-best-move = Det bästa draget
words-best-listed-play = Flest poäng med ord ur vår lista
words-show-on-board = Visa på brädet
words-not-played-out = Partiet spelades inte klart. Efter sista draget var chansen att { $name } vinner { $chance } %.
words-by-skill = { $name } kom först mest tack vare skicklighet.
words-by-luck = { $name } kom först mest tack vare tur.
words-by-both = { $name } kom först tack vare både skicklighet och tur.
words-swing-parts = Spelarnas val flyttade chansen att { $name } vinner med { $choices } procentenheter, och brickorna de drog med { $draws }.
words-swing-unstudied = { $count ->
    [one] Ett drag kunde inte studeras, och räknas till brickorna.
   *[other] { $count } drag kunde inte studeras, och räknas till brickorna.
}
words-line-start = Före
words-line-end = Slutresultat
words-study = Analysbräde
words-study-tagline = De bästa dragen i vilken ställning som helst
words-study-here = Analysera den här ställningen
words-study-last = Analysera den sista ställningen
words-study-standing = Poäng: { $scores }. I påsen: { $bag }.
words-study-move = Drag
words-study-score = Poäng
words-study-equity = Värde
words-study-chance = Vinner
think-longer = Tänk längre
words-study-hint = Värdet är poängen plus vad de sparade brickorna är värda. En chans med ~ är en uppskattning. Lägg vilket drag som helst för att få det vägt, -ABC för ett byte, eller - för pass.
words-study-weighed = Poäng { $score }, värde { $equity }. Det vinner { $chance } %, och det bästa draget { $best } %.
words-study-bad-exchange = Ett byte anger brickor som du har, och kräver sju i påsen.
words-study-next = Gör det här draget, och gå vidare
words-study-play-on = Spela vidare mot en robot
words-study-play-on-hint = Du får de här brickorna. Partiet är träning.
words-study-edit = Ändra ställningen
words-from-unfit = Bara en ställning med två spelare kan spelas vidare, och bara mot en robot.
words-cgp-rows = Ett bräde har 15 rader åtskilda av /, och det här har { $count }.
words-cgp-row-length = Rad { $row } har inte 15 rutor.
words-cgp-letter = ”{ $letter }” är inte en bokstav bland de här brickorna.
words-cgp-no-rack = Varje spelare behöver brickor. Skriv in brickorna för den som är vid draget.
words-cgp-long-rack = En spelare har högst 7 brickor.
words-cgp-too-many = Brädet och handen har fler { $tile } än spelet har.
words-cgp-players = Efter brädet kommer brickorna och poängen för 2 till 4 spelare, som AEINRS?/ 310/295.
words-cgp-stray = Brickan på { $square } hänger inte ihop med ett ord genom mitten.
words-entry-word = Tryck på en ruta, eller skriv 8D ORD
words-entry-by-taps = Tryck hellre på bokstäverna
words-entry-taps-hint = En bokstav går till ordet om en ruta är vald, och annars till handen. Ett tryck till på rutan vänder ordet. Skriv en blank som liten bokstav bland stora.
words-edit-lay = Lägg
words-edit-rack = Brickorna för den vid draget, med ? för blank
words-edit-needs-rack = Skriv in brickorna för den som är vid draget nu.
words-edit-own-score = Den spelarens poäng
words-edit-other-score = Motståndarens poäng
words-edit-remove = Ta bort den valda brickan
words-edit-no-square = Tryck först på brickan på brädet.
words-edit-paste = Eller klistra in en ställning som CGP
words-sheet-title = Skriv in ett protokoll
words-sheet-tagline = Gå igenom ett parti från ett riktigt bräde
words-sheet-add = Lägg till
words-sheet-rack = Brickorna före draget, om de är kända
words-sheet-hint = Skriv -ABC eller -3 för ett byte, och - för pass. Sidans adress innehåller partiet så här långt.
words-sheet-undo = Ta tillbaka senaste draget
words-sheet-withdraw = Senaste läggningen utmanades bort
words-sheet-over = Det här partiet har inte plats för fler drag.
words-look-up-title = Slå upp ett ord
words-look-up-tagline = Döm en utmaning, eller hitta krokar och anagram
words-look-up-label = Ett eller flera ord, med ? för blank
words-look-up-go = Slå upp
words-ruling-valid = Alla är ord, så läggningen står kvar.
words-ruling-invalid = Alla är inte ord, så läggningen tas bort.
words-look-up-too-much = Ange högst { $words } ord, vart och ett med högst 15 bokstäver och { $blanks } blanka.
words-look-up-no-list = Den här servern har ingen ordlista för ett språk med bokstaven { $letter }.
words-valid = Giltigt
words-hooks-front = Krokar framför
words-hooks-back = Krokar bakom
words-anagrams = Anagram
words-drill-anagram = Gör ett ord av alla dessa
words-anagram-other-letters = Använd var och en av de här bokstäverna en gång, och inga andra.
words-anagram-show = Visa svaret
words-anagram-label = Ordet
words-keep-title = Var det här ditt parti?
words-keep-hint = Spara det, så räknas det i dina snitt.
words-keep-as = Jag var { $name }
words-keep-no-player = Välj vilken av spelarna du var.
words-keep-full = Du har redan { $most } partier. Ta bort ett först.
words-keep-forget = Ta bort
words-keep-download = Ladda ner partierna du har sparat
words-forget-cost = Partiet lämnar dina snitt. Länken fungerar fortfarande.
words-progress-title = Dina snitt
words-progress-hint = Från dina senaste { $count } partier här som spelades färdigt, och de uppladdade som du har sparat. Träning räknas inte.
words-mean-score = Din poäng
words-mean-against = Motståndarens poäng
words-mean-bingos = Bingor per parti
words-mean-equity = Förlorat värde per drag
words-equity-lost = Förlorat värde per drag: { $lost }.
words-equity-trend = Hur långt poäng plus sparade brickor låg under det bästa per drag, från ditt första parti till det senaste. Lägre är bättre.
words-rests-on = från { $rated } av { $moves } drag
words-too-few-rated = För få drag kunde bedömas.
words-coach-wise-ahead = Ser man framåt var det bäst att avstå { $points }.
words-drill-bingo = Hitta en bingo
words-drill-endgame = Hitta draget som räddar slutspelet
words-drill-standing = Din ledning är { $lead }. Påsen är tom, och motståndaren har { $tiles }.
words-swing = Inget val avgjorde partiet, men de här brickorna gjorde mest: de tog chansen att { $name } vinner från { $before } % till { $after } %.
words-swing-unexplained = Chansen att { $name } vinner steg mest här, från { $before } % till { $after } %.
words-too-few-racks = För få ställ är kända för att skilja skicklighet från tur: { $known } av { $count }.
words-feat-best = Bästa ord: { $word } för { $points }.
words-feat-bingos = Rullningar: { $count }.
words-feat-bingo-run = Rullningar: { $count }, med { $run } i rad.
words-feat-gained = Fick { $points } för de överblivna { $tiles }.
words-feat-lost = De överblivna { $tiles } kostade { $points }.
words-act-withdrawn = { $play }, tillbakadraget
words-act-exchange = Byte { $tiles }
words-act-pass = Pass
words-act-timed-out = Tiden gick ut
words-act-left = Lämnade spelet
words-act-leftover = Kvar: { $tiles }
words-act-challenge = Bonus för utmaning
words-act-overtime = Tidsstraff
words-move-title = Drag { $number }: { $name }
words-best-equity-play = Bäst efter poäng och sparade brickor
words-best-play = Högsta poäng
words-share-hint = Länken till den här sidan består och visar alla ställ. Tryck på bilden överst för att spara den.
words-keeps = sparar { $tiles }
words-keeps-none = sparar ingen bricka
words-find-it = Det fanns ett drag värt { $points }. Hittar du det?
words-try = Pröva
words-hint = Tips: { $play }
words-try-found = Du hittade det: { $points } poäng!
words-try-scored = Ditt försök ger { $points }, och det bästa draget { $top }.
words-show-best = Visa det bästa draget
words-drill-top = Hitta toppdraget
words-daily-title = Dagens ord
words-duplicate-five-racks = Duplikat, fem ställ
words-duplicate-whole-game = Duplikat, ett helt parti
words-duplicate-tagline = Alla får samma brickor. Ta så många poäng du kan med varje ställ, och se sedan toppdraget läggas. Resultatet är din andel av toppdragens poäng.
words-duplicate-task = Ta så många poäng du kan med de här brickorna.
words-rule-length = Längd
words-length-five-racks = Fem ställ
words-length-whole-game = Ett helt parti
words-percent = { $percent } %
words-pass-rack = Du får inga poäng för de här brickorna, och ser toppdraget.
words-not-in-old-list = Det draget var inte tillåtet enligt ordlistan som uppgiften gjordes med.
words-top-play = Toppdrag: { $word } för { $points }.
words-answer-top = Du fick lika mycket!
words-answer-scored = Ditt { $word } gav { $points }.
words-answer-passed = Du passade.
words-show-answer = Visa ett svar
words-play-scores = { $word } ger { $points }.
words-lesson-first-play = Det första ordet
words-lesson-first-play-text = Det första ordet täcker stjärnan. Tryck på stjärnan och sedan på brickorna i ett engelskt ord, som HORN.
words-lesson-crossing = Att korsa
words-lesson-crossing-text = Alla senare ord måste röra vid brickorna på brädet. Lägg ett engelskt ord, som GOAL, lodrätt genom en bokstav i HORN.
words-lesson-hooks = Krokar
words-lesson-hooks-text = En krok är en bokstav som gör ett gammalt ord till ett nytt. Lägg MAPS lodrätt så att S bildar HORNS, så ger båda orden poäng.
words-lesson-premiums = Bonusrutor
words-lesson-premiums-text = En blå ruta multiplicerar brickan på den, och en röd hela ordet. Få Z i ZERO på en mörkblå, för minst { $points } poäng.
words-lesson-twos = Ord på två bokstäver
words-lesson-twos-text = Korta ord som engelskans HE, ON och AH låter ett ord ligga längs ett annat. Lägg över eller under HORN, och bilda tre ord på en gång.
words-lesson-leaves = Restbrickor
words-lesson-leaves-text = Brickorna du sparar kan vara värda mer än poäng nu. Bli av med V och W med ordet VOW, och spara A, E, R, S och T.
words-lesson-bingos = Rullningar
words-lesson-bingos-text = Alla sju brickor på en gång ger { $points } extra. Lägg en ändelse som engelskans ING åt sidan, och hitta sedan en krok till HORN.
words-lesson-endgame = Slutspelet
words-lesson-endgame-text = Du ligger under med 30, påsen är tom, och motståndaren har I, J och Q. Lägg alla dina brickor: då är partiet slut, och de poängen räknas dubbelt.
words-mistake-not-crossing = Det är tillåtet, men korsar inte. Börja ovanför HORN, och gå ner genom en av bokstäverna.
words-mistake-no-hook = Draget måste både förlänga HORN och bilda ett ord lodrätt. Pröva i kolumn J, med S direkt efter N.
words-mistake-few-points = Det ger bara { $points }. Z räknas som 30 på F6, två rutor ovanför R.
words-mistake-few-words = { $count ->
    [one] Det bildar bara ett ord.
   *[other] Det bildar bara { $count } ord.
} Lägg vågrätt på rad 9, med E under H och N under O.
words-mistake-keeps = Då sparar du { $tiles }, som passar i få långa ord. Med O på brädet kan du lägga både V och W.
words-mistake-spends = Då gör du av med { $tiles }. A, E, R, S och T ger ofta en rullning nästa tur.
words-mistake-no-bingo = Då har du { $tiles } kvar, och får ingen bonus. Ett ord av P, L, A, Y och ING kan också förlänga HORN.
words-mistake-not-out = Då har du { $tiles } kvar, så motståndaren får lägga, och du förlorar. Alla fyra brickorna passar ovanför Y i FLY.
words-placed = { $word } på { $square }
words-coach-unknown-rack = Hela stället är inte känt, så det finns inget att jämföra med.
words-coach-no-play = Brickorna gav inget drag i vår ordlista.
words-coach-lost-challenge = En felaktig utmaning kostade den här turen.
words-coach-top = Inget med de här brickorna gav fler poäng.
words-coach-missed-bingo = Det fanns en rullning: { $play }, för { $points }.
words-coach-wise = Att offra { $points } för att spara { $tiles } var det bästa valet.
words-coach-wise-out = Att offra { $points } för att tömma stället var det bästa valet.
words-coach-same-tiles = Samma brickor hade gett { $points } som { $play }.
words-coach-missed-premium = { $play } hade gett { $points } genom att nå { $square } ({ $premium }).
words-coach-overlap = { $play } hade bildat { $count } ord på en gång, för { $points }.
words-coach-outscored = { $play } hade gett mer, { $points }.
words-coach-went-out = Draget använde de sista brickorna och avslutade spelet.
words-coach-blocked = Draget stängde spelarens egen bästa plats: nästa ställ hade { $play }, för { $points }.
words-coach-opened = Draget öppnade rutan för trippelt ord på { $square }.
words-coach-spent-blank = Draget slösade en blank på få poäng.
words-coach-vowels = Draget sparade { $count } vokaler.
words-coach-consonants = Draget sparade { $count } konsonanter och ingen vokal.
words-coach-poor-tiles = Draget sparade { $tiles }, som blir svårt att använda.
words-coach-good-tiles = Draget sparade { $tiles }, en bra start på nästa tur.
words-coach-took-premium = Draget tog { $square } ({ $premium }).
words-coach-bingo = Draget använde alla sju brickorna, för 50 extra.
words-card-save = Spara bilden av det här partiet
words-card-best = Bästa ord: { $points } poäng
words-export = Ladda ner som GCG
words-method = Så bedöms dragen
words-import-title = Analysera en GCG-fil
words-import-tagline = Ett parti från en klubb eller en annan webbplats
words-import-hint = Ett parti från Woogles, Quackle, Elise eller den här sajten, på högst 1 MB. Det sparas bara om du vill det: länken till analysen innehåller dragen.
words-import-tiles = Brickor, om filen inte anger sina egna
words-gcg-too-long = Partiet har fler än { $most } drag.
words-gcg-not-gcg = Det här är inte GCG, där en rad börjar med # eller >.
words-gcg-no-game = Filen innehåller inget parti.
words-gcg-second-game = Här börjar ett nytt parti. Spara varje parti i en egen fil.
words-gcg-other-game = ”{ $name }” är varken standardspelet eller en av våra brickuppsättningar.
words-gcg-unknown-player = ”{ $name }” är inte en av spelarna.
words-gcg-bad-move = Ett drag skrivs så här: >namn: BRICKOR 8D ORD +poäng summa.
words-gcg-nothing-to-withdraw = Den här spelaren har inget drag att dra tillbaka.
words-gcg-missing-play = Ett drag verkar saknas: summan är skriven som { $written }, men poängen blir { $sum }.
words-doubts = { $count ->
    [one] En sak i filen är tveksam
   *[other] { $count } saker i filen är tveksamma
}
words-doubt-player = På raden står det ”{ $written }”, men det var den här spelarens tur.
words-doubt-rack = Stället ”{ $written }” kan inte stämma, så draget bedöms inte.
words-doubt-tiles = Brickorna ”{ $written }” kan inte stämma, så de räknas som okända.
words-doubt-score = Poängen är skriven som ”{ $written }”. Den räknas som { $score }.
words-doubt-count = Det bokfördes som { $written }, vilket gäller, fast brädet ger { $due }.
words-doubt-total = Summan är skriven som { $written }, men poängen blir { $sum }.
words-doubt-line = Nästa rad innehåller inget drag och har utelämnats: ”{ $written }”
words-book-title = Din ordbok
words-book-tagline = Alla ord du har lagt
words-book-hint = Varje ord du lägger för första gången sparas här med sitt bräde.
words-book-count = Hittills: { $count }.
words-book-from = Börja på
words-book-more = Fler ord
words-records = Dina rekord i Ord
words-record-word = Bästa ord
words-record-score = Högsta poäng
words-record-run = Rullningar i rad
words-record-new = satt i det här partiet

## How to play Words

words-guide-goal = Två till fyra spelare turas om att lägga ett ord på brädet, vågrätt eller lodrätt, från ett ställ med 7 brickor. Det första ordet täcker stjärnan. Alla senare ligger intill en bricka på brädet, och alla ord som bildas måste finnas i ordlistan. Flest poäng vinner.
words-guide-scoring-title = Poäng
words-guide-scoring = Varje nytt ord ger poängen på brickorna. En blank står för valfri bokstav och ger 0. Alla sju brickor på en gång är en rullning och ger 50 extra. En färgad ruta räknas bara i den tur då den täcks:
words-guide-example = PASTE bildar också HORNS, och P och E räknas tre gånger: { $points } poäng totalt.
words-guide-turns-title = Turer och slutet
words-guide-turns = I stället för att lägga kan du passa, eller byta brickor så länge det finns minst 7 i påsen. Ett okänt ord avvisas och du försöker igen, om inte inställningarna låter det kosta turen.
words-guide-end = Partiet slutar när påsen är tom och någon lägger sin sista bricka, eller efter tre varv utan poäng. Var och en förlorar poängen på sitt ställ, och den som gick ut får dem. Vid lika poäng delas segern. Med tre eller fyra fortsätter partiet utan den som ger upp eller får slut på tid.
words-guide-list = Den engelska ordlistan är öppen, och nedsättande ord om grupper är borttagna. Den liknar turneringslistorna men är inte densamma. Den som driver servern kan lägga in en annan, även för norska, svenska eller danska brickor.
words-guide-tournament-title = Turneringsregler
words-guide-challenge = Med utmaningar läggs ord okontrollerade, och nästa spelare får utmana före sitt drag. Är ett av orden okänt tas draget bort, de dragna brickorna går tillbaka och turen är förlorad. Inställningarna säger vad en felaktig utmaning kostar: ingenting; 5 poäng, 5 per ord eller 10 till den andra; 10 av dina egna; eller turen. Ett drag som avslutar partiet måste godkännas eller utmanas. Robotar utmanar alla okända ord och bluffar aldrig.
words-guide-overtime = Med övertid får en klocka som går ut en minut till för 10 poäng, upp till tio gånger. Därefter är partiet förlorat. Förvalet Turnering är 25 minuter var, med övertid och utmaningar för 5 poäng per ord.
words-guide-review = Efter partiet jämförs varje drag med den högsta poäng som brickorna kunde ge. Briljans är dina poäng som andel av de bästa dragen, från 0 till 100. Pass och byte ger 0, och en tur utan möjliga drag räknas inte. Ett drag får det första omdöme som passar:
words-guide-brilliant = högst 1 poäng under det bästa draget, eller minst 97 % av det
words-guide-oversight = det fanns en rullning, och draget gav under en tredjedel av det bästa
words-guide-missed = minst 30 poäng gick förlorade
words-guide-share = minst { $percent } % av det bästa draget
words-guide-fair = alla andra
words-guide-limits = Omdömena går bara efter poäng. Starka spelare avstår poäng för att behålla bra brickor, så ett drag som gjorde det och var bäst säger det först. Motorn ser sedan framåt från varje drag, bara med det spelaren visste, och berättar vad det gjorde med vinstchansen. Bingor du missade och slutspel du slarvade bort kommer tillbaka som övningar.

## The lobby and ratings

lobby-title = Hitta en motståndare
lobby-tagline = Direkt, eller dagar per drag
lobby-someone-waits = Någon väntar på att spela { $game }
lobby-name = Namnet som motståndaren ser (valfritt)
lobby-rated = Med rating: räknas på din offentliga profil
lobby-get-handle = Välj ett användarnamn
lobby-guest = En gäst
lobby-open = Väntar nu
lobby-nobody = Ingen annan väntar. Välj ett spel, så ser nästa som kommer det.
lobby-more = Fler väntar. Välj ett spel, så möter du den som vill samma sak.
lobby-own = Du söker
lobby-challenges = Du är inbjuden
lobby-meanwhile = Spela något annat här under tiden. Du får besked när någon kommer.
lobby-meanwhile-plain = Utan JavaScript är det bara den här sidan som säger till av sig själv. På en annan avslutas sökningen efter en minut utan tryck.
lobby-meanwhile-days = Du kan gå: det står kvar i { $days } dagar, och partiet hamnar under ”Mina spel”.
lobby-how = Så fungerar det
lobby-how-seeks = Du möter någon som vill spela samma sak, den närmaste i rating. En sökning efter ett direktparti upphör en minut efter att du lämnar sajten, och en med dagar per drag efter { $days } dagar.
lobby-how-games = Partiet börjar direkt. Det ställs in om någon inte gör sitt första drag inom { $seconds } sekunder, eller { $days } dagar med dagar per drag. Har motståndaren varit borta i { $minutes } minuter på sin tur i ett direktparti kan du kräva vinsten.
lobby-how-aborts = Den som ger upp ett parti med rating innan båda har dragit, eller inte gör sitt första drag, tappar rating som vid en förlust. Den andra får ingenting. Efter { $free } sådana partier på en vecka, med eller utan rating, måste du vänta före nästa möte med en främling.
lobby-how-ratings = Varje spel har sin egen rating, som börjar på 1500. Delad vinst är oavgjort. Utan användarnamn står du som gäst, och bara motståndaren ser ditt namn.
call-seeking = Söker en motståndare
call-paired = Din motståndare är här
seek-custom = Andra inställningar
seek-post = Sök det här partiet
seek-accept = Spela
seek-decline = Nej tack
seek-withdraw = Sluta söka
seek-dismiss = OK
seek-sent = Öppet för alla
seek-sent-to = Skickad till { $name }
seek-declined = { $name } tackade nej
seek-challenge = Bjud in till ett parti
seek-challenge-title = Bjud in { $name }
seek-challenge-send = Skicka inbjudan
seek-taken = Det partiet är taget, eller så har spelaren gått. Välj ett annat.
seek-kept-apart = Du kan inte möta den spelaren.
seek-needs-handle = Partier med rating och en profil kräver ett användarnamn.
seek-opponent-needs-handle = Den spelaren kan inte spela med rating. Skicka den utan.
seek-needs-clock = Ett parti mot någon du hittar här har alltid klocka.
seek-too-many = Du söker redan { $most } partier, vilket är gränsen. Sluta söka ett först.
seek-too-many-from-address = För många partier från ditt nätverk väntar redan. Anta ett, eller försök igen senare.
seek-crowded = För många partier väntar där redan. Anta ett, eller försök igen senare.
seek-in-another-game = Du är i ett direktparti med rating. Spela klart det först: det finns under ”Mina spel”.
seek-paused = Du har lämnat flera partier innan de kom igång. Du kan möta en främling igen om { $minutes } min. Vänner och robotar kan du spela mot nu.
block = Blockera den här spelaren
block-cost = Du paras aldrig ihop med en blockerad spelare, och hen kan inte bjuda in dig. Hen får inget besked.
block-confirm = Ja, blockera
block-stands = Du har blockerat den här spelaren.
block-lift = Häv
block-too-many = Du har blockerat { $most } spelare, vilket är gränsen. Häv en först.
blocks-title = Blockerade spelare
blocks-none = Du har inte blockerat någon.
opponent-title = Motståndare
opponent-unproved = Utanför partier med rating väljer folk vilket namn de vill.
watching-own-game = Är det ditt parti? Logga in.
first-move-yours = Första draget ska göras inom
first-move-theirs = Ställs in utan drag inom
first-move-theirs-or-loss = Motståndaren förlorar utan drag inom
round-ends-in = Omgången slutar om
claim-hint = Motståndaren verkar ha gått. Du kan vänta, eller ta vinsten.
claim-win = Kräv vinsten
give-time = Ge mer tid
give-time-cost = Motståndaren får en dag till för det här draget.
give-time-confirm = Ja, ge en dag
holiday-link = Ska du bort?
holiday-title = Semester
holiday-hint = På semestern förlorar du inget parti med dagar per drag på tid, och du har en dag på dig att dra när du är tillbaka. Du kan fortfarande spela, och motståndarna ser att du är borta. Avslutar du den i förtid behåller du dagarna som inte har börjat.
holiday-left = Dagar kvar i år: { $left } av { $days }.
holiday-length = Borta från nu i
holiday-days = { $days ->
    [one] 1 dag
   *[other] { $days } dagar
}
holiday-start = Börja semestern
holiday-extend = Var borta längre
holiday-end = Avsluta semestern nu
holiday-until = Du har semester till
holiday-too-long = Du har inte så många dagar kvar i år.
call-off = Erbjud att ställa in
call-off-cost = Om alla är överens slutar partiet och räknas inte för någon.
call-off-confirm = Ja, erbjud det
call-off-waiting = Du har erbjudit att ställa in partiet.
call-off-withdraw = Ta tillbaka erbjudandet
call-off-offered = { $names } erbjuder att ställa in partiet. Då räknas det inte för någon.
call-off-agree = Ställ in
call-off-decline = Spela vidare
react = Säg något
react-muted = Reaktioner är avstängda
react-mute = Tysta de andra
react-unmute = Hör de andra
react-none = Välj vad du vill säga.
react-good-luck = Lycka till
react-nice-one = Snyggt
react-oops = Hoppsan
react-thanks = Tack
react-good-game = Bra spelat
rated = Med rating
casual = Utan rating
rated-impossible = Ett parti med rating kräver två personer med användarnamn, på var sin enhet, och rättvisa inställningar. Kodknäckaren: minst 4 pinnar, 6 färger och 6 gissningar, ingen autopilot, och samma hjälp för båda, högst vakten. Hex: minst 7×7, med byte om det inte är mörkt.
rated-question = Spela med rating?
rated-asked = Du har bett om att spela med rating
rated-asked-by = { $name } vill spela med rating
rated-agreed = Nästa parti är med rating
rated-room-hint = Båda måste vara överens och ha användarnamn. Resultatet står på era profiler, och rummet förblir privat. Ändras inställningarna måste ni komma överens igen.
rated-ask = Be om det
rated-agree = Godta
rated-withdraw = Spela utan rating
rating-yours = Din rating:
rating-damped = Det räknades mindre, eftersom ni två har spelat fler än { $games } partier med rating på ett dygn.
rating-too-early = Din rating är oförändrad, eftersom partiet slutade innan båda hade dragit.
rating-aborted = Ett parti med rating som du ger upp innan båda har dragit räknas som din förlust.
rating-provisional = preliminär
rating-provisional-hint = En rating med ? är preliminär: den bygger på få partier, eller på gamla.
rating-basis = { $games ->
    [one] Ett parti
   *[other] { $games } partier
}, plus eller minus { $deviation } poäng
rating-graph = Ratingen under de senaste partierna, mellan { $lowest } och { $highest }
profile-none = Det finns ingen sådan spelare.
profile-section = Andra spelare
profile-yours = Din profil och rating
profile-open = Se profilen
profile-own = Det här är din profil, så som alla kan se den.
profile-score = I partier med rating mot den här spelaren har du vunnit { $won }, spelat { $drawn } oavgjort och förlorat { $lost }.
profile-games = Senaste partier med rating
profile-no-games = Inga ännu.
profile-drawn = Oavgjort
leaders-title = Topplistor
leaders-hint = Spelare vars rating inte längre är preliminär, och som har spelat de senaste { $days } dagarna.
leaders-none = Ingen är där ännu. Det krävs runt ett dussin partier med rating.

## Turn alerts

alerts-title = Aviseringar
alerts-invitation = Få en avisering i telefonen
alerts-hint = Gratisappen ntfy kan säga till när ett spel väntar på dig och du inte tittar: din tur, slutet, ett erbjudande eller en inbjudan. Den varnar också när { $hours } timmar återstår på en klocka med dagar.
alerts-privacy = En avisering innehåller motståndarens namn och en länk till bordet, och går via { $server }.
alerts-on = Slå på aviseringar
alerts-subscribe = Aviseringar är på. Prenumerera på den här adressen i ntfy-appen, eller öppna den i en webbläsare:
alerts-secret = Håll den för dig själv: den som har den kan läsa dina aviseringar.
alerts-test = Skicka ett test
alerts-sending = Testet är på väg.
alerts-sent = Testet är skickat. Om inget kom, kontrollera prenumerationen.
alerts-failing = ntfy-servern tog inte emot den senaste aviseringen, så dina kan bli sena eller gå förlorade.
alerts-reserve-only = Webbplatsen har nästan förbrukat dagens aviseringar. Fram till midnatt UTC skickas bara varningar om klockor.
alerts-quota-spent = Webbplatsen har förbrukat dagens aviseringar. Inga skickas före midnatt UTC.
alerts-no-more-tests = Inga fler test kan skickas i dag. Försök igen efter midnatt UTC.
alerts-iphone = Om aviseringarna kommer sent på en iPhone, be webbplatsens administratör att ange ”upstream-base-url” på ntfy-servern.
alerts-off = Stäng av aviseringar
alerts-off-cost = Den här adressen upphör. Slår du på dem igen får du en ny.
alerts-off-confirm = Ja, stäng av dem
alert-opponent = din motståndare
alert-your-move = Det är din tur mot { $names }.
alert-paired = Ditt parti mot { $names } har börjat.
alert-league-ends = Din serie slutar snart, och du har ett parti att avsluta.
alert-call-off = Du har fått ett erbjudande om att ställa in partiet mot { $names }.
alert-request = Någon står vid dörren till ditt rum.
alert-start = Du kan starta spelet med { $names }.
alert-rematch = Du har erbjudits returmatch mot { $names }.
alert-result = Ditt parti mot { $names } är slut.
alert-challenged = Du är inbjuden till ett parti.
alert-at-the-door = Någon ber om att få gå med, eller om att få tillbaka sin plats.
alert-round = En ny omgång har börjat.
alert-little-time = Du har mindre än { $hours } timmar kvar att dra mot { $names }.
alert-test = Dina aviseringar fungerar.

## Privacy and reports

contact = Kontakt:
error-banned = Webbplatsens administratör har stängt av dig. Du kan fortfarande läsa, ladda ner dina spel och radera dem.
error-position-in-play = Det här liknar för mycket ett parti med rating som du spelar nu. Motorn tittar på det när det partiet är slut.
privacy-short = Integritet
privacy-title = Vad { $site } lagrar
privacy-cookie = En kaka minns vem du är, i 400 dagar efter ditt senaste besök. Inget konto behövs, och det finns ingen spårning och inga anrop till andra webbplatser. Inget lagras förrän du spelar.
privacy-until-deleted = Tills du raderar det
privacy-games = Dina spel, med namnen du angav, och dina sviter, din rating, din semester, dina övningar, dina lektioner, din ordbok och de uppladdade partier du sparar. Ett spel med andra finns kvar efter raderingen, utan ditt namn.
privacy-handle = Ditt användarnamn om du har ett, en hash av lösenordet, och vilka du har blockerat eller anmält.
privacy-groups = Ditt namn och dina poäng i var och en av dina grupper, och dina resultat mot medlemmarna. De ser detta, om du har spelat i dag, och dina partier med bara medlemmar, om inte bordet stänger åskådare ute.
privacy-devices = För varje enhet: webbläsarens och systemets namn, och när den senast var här.
privacy-alerts = Adressen till dina aviseringar, så länge de är på.
privacy-reports = En anmälan finns kvar efter raderingen, utan spår av vem som skickade den.
privacy-test-alerts = Om du skickar en testavisering ligger den kvar i minnet den dagen.
privacy-discord-title = Om du spelar i Discord
privacy-discord = Boten sparar ditt Discord-id och visningsnamn, id för de servrar och kanaler där du spelar, och dina spel, ställningar och dagens koder. Den sparar inga av dina meddelanden. Andra på en server ser ditt namn i dess tio i topp, och det gör också alla med länken till en genomgång av ditt spel. Administratören kan hitta ditt id och dina namn.
privacy-discord-delete = Det sparas tills du skriver ”/mm delete” till boten, eller ber administratören radera det.
privacy-discord-ask = Boten körs inte nu. Be administratören radera det den har sparat om dig.
privacy-for-a-time = En tid
privacy-tables = Ett bord och dess logg, i { $resting } dagar efter det senaste spelet, eller { $unfinished } dagar efter sista draget i ett oavslutat. Ett bord från lobbyn, eller där nästan ingen drog, tas bort efter { $empty } dagar, liksom anteckningen om att du lämnade ett lobbyparti innan det kom igång.
privacy-address = Din nätverksadress, i minnet i upp till ett dygn, för att begränsa missbruk. Den skrivs i serverns logg bara om den går över en gräns.
privacy-resting-handle = Ett användarnamn som du lämnar eller raderar, som en hash, i { $days } dagar, så att ingen kan utge sig för att vara du.
privacy-traces = Spår av ett raderat namn i databasfilen, i upp till ett dygn.
privacy-daily-backups = De senaste { $days } dagliga säkerhetskopiorna sparas.
privacy-backups = Det du raderar finns kvar i äldre säkerhetskopior så länge de sparas.
privacy-who = Vem som ser det
privacy-admin = Andra ser ditt namn där du spelar med dem. Ett användarnamn och dess rating är offentliga. Administratören kan hitta dina namn och bord, men webbplatsen visar inte mer av ett pågående spel än vad en åskådare ser.
privacy-take-or-delete = Ladda ner eller radera dina spel
privacy-take-absences = Ladda ner semestrar och avbrutna partier
report-title = Anmäl ett namn
report-hint = Administratören får se namnet, men inte vem som anmälde det.
report-none = Ingen annan har ett namn här.
report-not-there = Välj ett av namnen nedan. Det namnet finns inte här längre.
report-send = Anmäl det
report-sent = Tack. Namnet är anmält.
report-back = Tillbaka

## The admin

admin-title = Administration
admin-keep-out = Det här är för webbplatsens administratör. En länk från ”nopeek admin-link” på servern släpper in en webbläsare, en gång.
admin-enter-title = Logga in som administratör?
admin-enter-hint = Den här webbläsaren får administratörens sidor i { $hours } timmar, och länken förbrukas.
admin-done = Klart.
admin-sign-out = Logga ut alla administratörer
admin-find = Sök
admin-find-label = Ett namn, en grupps titel eller länk, eller en bordskod
admin-found-none = Ingen spelare har ett sådant namn, och inget bord eller evenemang har den koden.
admin-reports = Anmälda namn
admin-reporters = Anmälningar: { $count }
admin-players = Spelare
admin-running = Pågående spel
admin-games-a-day = Spel per dag
admin-games-graph = Avslutade spel
admin-players-graph = Nya spelare
admin-graph-sums = { $all } på { $days } dagar, och som mest { $highest } på en
admin-version = Version
admin-database = Databas
admin-size = { $megabytes } MB, format { $format }
admin-backup = Senaste säkerhetskopia
admin-no-backup = Ingen
admin-notice = Meddelande
admin-notice-hint = Det står överst på varje sida.
admin-notice-post = Publicera det
admin-notice-remove = Ta bort det
admin-notice-long = Ett meddelande har högst { $most } tecken.
admin-log = Vad administratörerna har gjort
admin-visit = Öppna som besökare
admin-close = Stäng
admin-close-confirm = Ja, stäng för gott
admin-close-table-cost = Ett pågående spel avbryts och räknas inte för någon. Koden slutar fungera. Spelarna behåller avslutade spel.
admin-close-event-cost = En pågående omgång avslutas, ställningen raderas och koden slutar fungera. Spelarna behåller avslutade spel.
admin-close-group-cost = Medlemmarna, poängen och evenemangen raderas, och länken slutar fungera. Avslutade partier stannar hos spelarna.
admin-names = Namn
admin-since = Här sedan
admin-is-running = Ett spel pågår
admin-rename-label = Nytt namn
admin-rename-hint = Det ersätter alla namn som spelaren har använt, och användarnamnet.
admin-dismiss = Avfärda anmälningarna
admin-reset = Återställ lösenordet
admin-reset-cost = Lösenordet slutar fungera, och du får en länk som loggar in den som har den som den här spelaren. Var säker på vem som frågar.
admin-reset-link = Ge spelaren den här länken. Den loggar in en gång, inom { $hours } timmar, och sedan kan spelaren välja lösenord under ”Jag”.
admin-reset-playing = Spelaren är i ett pågående spel med någon, och länken skulle visa spelarens sida av det. Vänta tills det är slut, eller stäng bordet nedan.
admin-ban = Stäng av
admin-ban-cost = Spelaren förlorar sina pågående partier med andra, kan inte längre dra, gå med, söka motståndare eller bjudas in, och tas bort från topplistorna. Namnet står kvar om du inte ändrar det. En ny webbläsare är en ny spelare.
admin-is-banned = Avstängd
admin-unban = Häv avstängningen
admin-clear-seeks = Töm lobbyn
admin-clear-seeks-cost = Alla sökningar efter motståndare avslutas. Inbjudningar och partier finns kvar.
admin-delete = Radera spelaren
admin-delete-cost = Namnen, användarnamnet, ratingen och spelarens egna spel raderas för gott, och pågående spel ges upp.
admin-chat-id = Discord-id
admin-chat-games = Spel
admin-chat-delete-cost = Namnen, spelen, ställningarna och dagens koder raderas för gott, på alla servrar.
admin-alerts-quota = Meddelanden kvar hos ntfy i dag: { $remaining } av { $limit }.
admin-alerts-remedy = För att få fler, kör en egen ntfy-server, eller använd åtkomstnyckeln till ett betalkonto.
admin-alerts-failing = ntfy tog inte emot den senaste aviseringen. Serverns logg säger varför.
deed-signed-in = Loggade in
deed-signed-out = Loggade ut
deed-renamed = Bytte namn på
deed-banned = Stängde av
deed-unbanned = Hävde avstängningen av
deed-deleted = Raderade
deed-deleted-chat-user = Raderade en Discord-användare
deed-reset = Återställde lösenordet för
deed-dismissed = Avfärdade anmälningarna av
deed-closed-table = Stängde bord
deed-closed-event = Stängde evenemang
deed-closed-group = Stängde en grupp
deed-posted = Publicerade ett meddelande
deed-removed = Tog bort meddelandet
deed-cleared-seeks = Tömde lobbyn
