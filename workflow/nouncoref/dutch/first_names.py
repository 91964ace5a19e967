"""Common first names in Dutch text, by gender. The lists are model-written, and leave out names that both bear."""

from nouncoref.dutch.names import folded

_MALE = """aad aart aaron abdel abdullah abel abraham achmed adam adolf adriaan adrianus ahmed ahmet alain albert
alexander alfons alfred ali andre andreas andrew andries anthony antoine anton antonio antonius antoon arend arie arjan
arjen arnaud arno arnold arnoud arthur august axel barend barry bart bas bastiaan ben benjamin berend bernard bernhard
bert bilal bill bjorn bob boris boudewijn bram brian bruno carl carlo carlos cas casper cees charles chiel christiaan
christian christophe christopher coen cor cornelis daan daniel danny dave david dennis derk dick diederik diego dieter
dimitri dirk donald douwe dries dylan eddy edgar edmond eduard edward edwin eelco egbert elias emiel emile emre eric
erik ernst erwin etienne evert fabian felix ferdinand ferry filip finn floris fons francesco francois frank frans fred
freddy frederik freek friedrich frits gaston geert george georges gerard gerben gerrit gert gijs gilles giovanni
giuseppe govert guido gustaaf guus guy hamza han hans harm harold harrie harry hassan hein heinrich hendrik hendrikus
henk henri henry herbert herman hidde hubert hugo huub ian ibrahim igor isaac ismail ivan ivo jaap jack jacob jacobus
jacques jakob james jan jason jasper jean jef jeff jeffrey jelle jelmer jens jeroen jim joachim job jochem joe joep
joeri johan johann johannes john johnny jonas jonathan joop joost jordi jordy joris jort jos jose joseph joshua jozef
juan jules julian julien julius jurgen justin karel karim karl kasper kees kenneth kevin khalid klaas klaus kobe koen
koos kristof kurt lambert lars laurens leendert lennart leo leon leonard leopold levi lex liam lieven lodewijk loek
louis luc lucas ludo ludwig luis lukas luuk maarten manuel marc marcel marco marcus marinus mario marius mark marnix
martijn martin mathias mathieu mathijs mats matthew matthias matthijs maurice maurits max mehmet menno michael michel
michiel mick mike milan mohamed mohammed murat mustafa nathan nick nico nicolaas nicolas niek niels noah norbert
olaf oliver olivier omar onno oscar otto pablo pascal patrick paul paulus pedro pepijn peter petrus philip philippe
pierre piet pieter pim quinten rachid rafael ralf ralph ramon raymond rein reinier reinout remco remko rene richard
rick rik rinus rob robbe robbert robert roberto roel roelof roger rogier roland rolf ron ronald ronny roy ruben rudi
rudolf rudy rutger ruud ryan said samir samuel sander sebastiaan sebastian sem sergio siebe siem simon sjaak sjoerd
sjors stan stef stefaan stefan stephan stephen steve steven stijn sven tarik teun theo theodoor thierry thijs thomas
ties tijn tijs tim timo tobias tom ton tony toon tristan tuur twan victor vincent vladimir walter ward werner wesley
wessel wiebe wilfried wilhelm wilhelmus willem william wim wolfgang wout wouter xander xavier yannick yassine youssef
yusuf yves"""
_FEMALE = """aaltje adriana agnes aicha aisha aletta alexandra alice alida alie aline amalia amanda amber amelie amina
amira amy angela angelique anita anja anke ann anna annabel anneke annelies annemarie annemie annemiek annet annette
annie anouk ans antje antoinette astrid ayse barbara bea beatrice beatrix bente bertha betsy bettie betty bianca
brenda brigitte britt carla carmen carola carolien caroline catharina catherine cato cecile celine chantal charlotte
chloe christel christina christine cindy claire clara claudia cora cornelia corrie daniela danielle daphne debbie
deborah demi denise diana diane dina dora dorien edith eefje eleonora elena elif eline elisa elisabeth elise elizabeth
elke ella ellen elly els elsa elsje emily emma erica erika esmee esra esther eva evelien eveline evi famke fatima
fatma femke fenna fien fleur floortje francine francisca frederique frieda geertje geertruida gerda gina greet greetje
greta griet hanna hannah hanne hanneke hannelore heidi heleen helen helena helene helga hendrika henriette hester
hilda hilde ida ilona ilse imke ina ineke ines inez inge ingrid irene iris irma isa isabel isabella isabelle jacoba
jacqueline jana jane janet janine janna janneke jannie jasmijn jeanette jeanne jennifer jenny jessica joanna johanna
joke jolanda jolien josefien josephine joyce judith julia juliana julie juliette justine kaat karen karin karlijn kate
katharina kathleen katja katrien kelly kimberly kirsten klara kristel kristien laila lara laura layla lea leila lena
leni leonie lidia lies liesbeth lieke lieve lilian lily linda lisa lisanne lise liselotte loes lore lotte louisa louise
lucia lucie lucy lydia lynn maaike maartje madelon magda malika manon mara margaret margaretha margot margreet margriet
maria marian marianne marie marieke marijke marina marion mariska marit marja marjan marjolein marleen marlies marloes
marta martha martine mary mathilde maud maxima maya meike melanie melissa merel meryem mia michelle mieke mien mila
miranda miriam mirjam mirthe monica monika monique myrthe nadia nadine naima nancy naomi natalie natasja nathalie
neeltje nel nele nelleke nicole nienke nina noor noortje nora nynke olga olivia patricia paula paulien pauline petra
pia rachel rachida rebecca regina renate renee renske ria rianne rita romy roos rosa rosalie ruth sabine sabrina salma
samantha samira sandra sanne sara sarah saskia selma silke silvia simone sofia sofie sonja sophia sophie stefanie
stephanie susan susanne suzan suzanne sylvia tamara tanja tess tessa thea theresa tine tineke tinne trees truus ursula
valerie vanessa veerle vera veronique victoria vivian wendy wies wilhelmina willemijn wilma yara yasmin yasmina yasmine
yvette yvonne zeynep zoe"""

MALE, FEMALE = 1, -1
FIRST_NAMES = dict.fromkeys(_MALE.split(), MALE) | dict.fromkeys(_FEMALE.split(), FEMALE)


def first_name_gender(word: str) -> int:
    """MALE, FEMALE or 0. A double name, such as Jan-Willem, goes by its first part."""
    return FIRST_NAMES.get(folded(word).partition("-")[0], 0)
