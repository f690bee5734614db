<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.10/" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://www.mediawiki.org/xml/export-0.10/ http://www.mediawiki.org/xml/export-0.10.xsd" version="0.10" xml:lang="fr">
  <siteinfo>
    <sitename>Wikipédia</sitename>
    <dbname>frwiki</dbname>
    <base>https://fr.wikipedia.org/wiki/Wikip%C3%A9dia:Accueil_principal</base>
    <case>first-letter</case>
    <namespaces>
      <namespace key="-2" case="first-letter">Média</namespace>
      <namespace key="-1" case="first-letter">Spécial</namespace>
      <namespace key="0" case="first-letter" />
      <namespace key="1" case="first-letter">Discussion</namespace>
      <namespace key="2" case="first-letter">Utilisateur</namespace>
      <namespace key="3" case="first-letter">Discussion utilisateur</namespace>
      <namespace key="4" case="first-letter">Wikipédia</namespace>
      <namespace key="5" case="first-letter">Discussion Wikipédia</namespace>
      <namespace key="6" case="first-letter">Fichier</namespace>
      <namespace key="7" case="first-letter">Discussion fichier</namespace>
      <namespace key="8" case="first-letter">MediaWiki</namespace>
      <namespace key="9" case="first-letter">Discussion MediaWiki</namespace>
      <namespace key="10" case="first-letter">Modèle</namespace>
      <namespace key="11" case="first-letter">Discussion modèle</namespace>
      <namespace key="12" case="first-letter">Aide</namespace>
      <namespace key="13" case="first-letter">Discussion aide</namespace>
      <namespace key="14" case="first-letter">Catégorie</namespace>
      <namespace key="15" case="first-letter">Discussion catégorie</namespace>
    </namespaces>
  </siteinfo>
  <page>
    <title>Catégorie:Entreprise française</title>
    <ns>14</ns>
    <id>1</id>
    <revision>
      <id>10001</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Catégorie:Organisation]]</text>
    </revision>
  </page>
  <page>
    <title>Médecins sans frontières</title>
    <ns>0</ns>
    <id>2</id>
    <revision>
      <id>10002</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Médecins sans frontières''' est une association humanitaire fondée à [[Paris]] en 1971. Elle a reçu le [[prix Nobel]] de la paix.

[[Catégorie:Association humanitaire]]
[[Catégorie:Lauréat du prix Nobel]]

[[en:Médecins Sans Frontières]]</text>
    </revision>
  </page>
  <page>
    <title>Victor Hugo</title>
    <ns>0</ns>
    <id>3</id>
    <revision>
      <id>10003</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Écrivain
| date de naissance = 26 février 1802
| lieu de naissance = Besançon
| œuvres principales = ''[[Les Misérables]]''
}}
'''Victor Hugo''' est un poète et romancier français, né en 1802 et mort en 1885 à [[Paris]]. Hugo entre à l'[[Académie française]] en 1841.

[[Catégorie:Romancier français]]
[[Catégorie:Personnalité transférée au Panthéon de Paris]]

[[en:Victor Hugo]]</text>
    </revision>
  </page>
  <page>
    <title>Ada Lovelace</title>
    <ns>0</ns>
    <id>4</id>
    <revision>
      <id>10004</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Biographie
| date de naissance = 10 décembre 1815
| lieu de naissance = Londres
| activité = Mathématicienne
}}
'''Ada Lovelace''' (1815-1852) est une mathématicienne britannique. Elle a publié en 1843 un [[algorithme]] destiné à la machine de Charles Babbage.

[[Catégorie:Naissance à Londres]]
[[Catégorie:Mathématicienne britannique]]

[[de:Ada Lovelace]]
[[en:Ada Lovelace]]
[[ru:Лавлейс, Ада]]
[[sw:Ada Lovelace]]</text>
    </revision>
  </page>
  <page>
    <title>Organisation mondiale de la santé</title>
    <ns>0</ns>
    <id>5</id>
    <revision>
      <id>10005</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Organisation
| création = 1948
| siège = [[Genève]]
| type = Institution spécialisée
}}
L{{'}}'''Organisation mondiale de la santé''' est l'agence de l'[[ONU]] pour la santé publique. Elle lutte contre le [[paludisme]].

[[Catégorie:Organisation internationale]]

[[en:World Health Organization]]
[[sw:Shirika la Afya Duniani]]</text>
    </revision>
  </page>
  <page>
    <title>1984</title>
    <ns>0</ns>
    <id>6</id>
    <revision>
      <id>10006</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">L'année '''1984''' est une année bissextile qui commence un dimanche.

[[Catégorie:Année]]

[[en:1984]]
[[sw:1984]]</text>
    </revision>
  </page>
  <page>
    <title>Physique</title>
    <ns>0</ns>
    <id>7</id>
    <revision>
      <id>10007</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">La '''physique''' est la science qui étudie la matière et l'énergie.

[[Catégorie:Science]]

[[en:Physics]]
[[sw:Fizikia]]</text>
    </revision>
  </page>
  <page>
    <title>Léonard de Vinci</title>
    <ns>0</ns>
    <id>8</id>
    <revision>
      <id>10008</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Biographie
| date de naissance = 15 avril 1452
| lieu de naissance = Vinci
| activité = Peintre, ingénieur
}}
'''Léonard de Vinci''' est un artiste né en Toscane et mort à Amboise en 1519. Il a peint ''[[La Joconde]]''.

[[Catégorie:Peintre italien]]
[[Catégorie:Décès en 1519]]

[[en:Leonardo da Vinci]]</text>
    </revision>
  </page>
  <page>
    <title>Radium</title>
    <ns>0</ns>
    <id>9</id>
    <revision>
      <id>10009</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Élément
| symbole = Ra
| numéro = 88
| famille = Métal alcalino-terreux
}}
Le '''radium''' est un élément radioactif découvert par [[Marie Curie|Marie]] et [[Pierre Curie]].

[[Catégorie:Élément chimique]]

[[en:Radium]]</text>
    </revision>
  </page>
  <page>
    <title>Organisation des Nations unies pour l'éducation, la science et la culture</title>
    <ns>0</ns>
    <id>10</id>
    <revision>
      <id>10010</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Organisation
| création = 1945
| siège = [[Paris]]
| type = Institution spécialisée
}}
L{{'}}'''Unesco''' est une institution spécialisée de l'[[ONU]] dont le siège est à [[Paris]].

[[Catégorie:Organisation internationale]]
[[Catégorie:Organisme fondé en 1945]]

[[en:UNESCO]]
[[sw:UNESCO]]</text>
    </revision>
  </page>
  <page>
    <title>Géorgie</title>
    <ns>0</ns>
    <id>11</id>
    <revision>
      <id>10011</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Homonymie}}
'''Géorgie''' peut désigner :
* la [[Géorgie (pays)|Géorgie]], un pays du Caucase ;
* la [[Géorgie (États-Unis)|Géorgie]], un État américain.

[[Catégorie:Homonymie]]

[[en:Georgia]]
[[sw:Georgia (maana)]]</text>
    </revision>
  </page>
  <page>
    <title>Catégorie:Œuvre</title>
    <ns>14</ns>
    <id>12</id>
    <revision>
      <id>10012</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve"></text>
    </revision>
  </page>
  <page>
    <title>Catégorie:Romancier français</title>
    <ns>14</ns>
    <id>13</id>
    <revision>
      <id>10013</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Catégorie:Écrivain français]]</text>
    </revision>
  </page>
  <page>
    <title>Renault</title>
    <ns>0</ns>
    <id>14</id>
    <revision>
      <id>10014</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Société
| date de création = 1899
| siège (ville) = Boulogne-Billancourt
| secteurs d'activités = Automobile
}}
'''Renault''' est un constructeur automobile français, nationalisé en 1945.

[[Catégorie:Constructeur automobile français]]
[[Catégorie:Entreprise française]]

[[en:Renault]]</text>
    </revision>
  </page>
  <page>
    <title>Curie</title>
    <ns>0</ns>
    <id>15</id>
    <revision>
      <id>10015</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Patronymie}}
'''Curie''' est un nom de famille porté notamment par :
* [[Marie Curie]] (1867-1934) ;
* [[Pierre Curie]] (1859-1906).

[[Catégorie:Patronyme français]]

[[en:Curie (surname)]]</text>
    </revision>
  </page>
  <page>
    <title>Catégorie:Organisation internationale</title>
    <ns>14</ns>
    <id>16</id>
    <revision>
      <id>10016</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Catégorie:Organisation]]</text>
    </revision>
  </page>
  <page>
    <title>Airbus</title>
    <ns>0</ns>
    <id>17</id>
    <revision>
      <id>10017</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Société
| date de création = 1970
| siège (ville) = Blagnac
| secteurs d'activités = Aéronautique
}}
'''Airbus''' est un constructeur aéronautique européen qui assemble des avions à Toulouse.

[[Catégorie:Constructeur aéronautique]]
[[Catégorie:Entreprise fondée en 1970]]

[[en:Airbus]]</text>
    </revision>
  </page>
  <page>
    <title>Marseille</title>
    <ns>0</ns>
    <id>18</id>
    <revision>
      <id>10018</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Commune de France
| région = Provence-Alpes-Côte d'Azur
| département = Bouches-du-Rhône
| insee = 13055
}}
'''Marseille''' est une ville portuaire du sud de la [[France]], fondée par des Grecs.

[[Catégorie:Ville en France]]
[[Catégorie:Préfecture en France]]

[[en:Marseille]]</text>
    </revision>
  </page>
  <page>
    <title>Loire</title>
    <ns>0</ns>
    <id>19</id>
    <revision>
      <id>10019</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Cours d'eau
| source = Mont Gerbier-de-Jonc
| embouchure = Océan Atlantique
| pays = [[France]]
}}
La '''Loire''' est le plus long fleuve coulant entièrement en [[France]]. Elle passe à [[Nantes]].

[[Catégorie:Fleuve en France]]</text>
    </revision>
  </page>
  <page>
    <title>Genève</title>
    <ns>0</ns>
    <id>20</id>
    <revision>
      <id>10020</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Ville
| pays = [[Suisse]]
| statut = Chef-lieu de canton
| fuseau horaire = UTC+1
}}
'''Genève''' est une ville de [[Suisse]] située au bout du Léman. Elle accueille l'[[Organisation mondiale de la santé]].

[[Catégorie:Ville en Suisse]]

[[en:Geneva]]</text>
    </revision>
  </page>
  <page>
    <title>Impressionnisme</title>
    <ns>0</ns>
    <id>21</id>
    <revision>
      <id>10021</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">L{{'}}'''impressionnisme''' est un style de peinture né en [[France]], illustré par [[Claude Monet]].

[[Catégorie:Histoire de l'art]]

[[en:Impressionism]]</text>
    </revision>
  </page>
  <page>
    <title>Air France</title>
    <ns>0</ns>
    <id>22</id>
    <revision>
      <id>10022</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Compagnie aérienne
| IATA = AF
| date de création = 1933
| alliance = SkyTeam
}}
'''Air France''' est une compagnie aérienne française fondée en 1933. Elle a exploité le [[Concorde (avion)|Concorde]].

[[Catégorie:Entreprise française]]
[[Catégorie:Compagnie aérienne]]

[[en:Air France]]</text>
    </revision>
  </page>
  <page>
    <title>Paris</title>
    <ns>0</ns>
    <id>23</id>
    <revision>
      <id>10023</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Voir homonymes}}
{{Infobox Commune de France
| région = Île-de-France
| département = Paris
| insee = 75056
}}
'''Paris''' est la capitale de la [[France]]. Traversée par la [[Seine]], la ville abrite le [[musée du Louvre]] et la [[tour Eiffel]].

[[Catégorie:Capitale en Europe]]
[[Catégorie:Ville en France]]

[[de:Paris]]
[[en:Paris]]
[[ru:Париж]]
[[sw:Paris]]</text>
    </revision>
  </page>
  <page>
    <title>Café</title>
    <ns>0</ns>
    <id>24</id>
    <revision>
      <id>10024</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">Le '''café''' est une boisson préparée avec des graines torréfiées.

[[Catégorie:Boisson]]
[[Catégorie:Alimentation]]

[[en:Coffee]]
[[sw:Kahawa]]</text>
    </revision>
  </page>
  <page>
    <title>Catégorie:Club de football en France</title>
    <ns>14</ns>
    <id>25</id>
    <revision>
      <id>10025</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Catégorie:Organisation]]</text>
    </revision>
  </page>
  <page>
    <title>Paludisme</title>
    <ns>0</ns>
    <id>26</id>
    <revision>
      <id>10026</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">Le '''paludisme''' est une maladie parasitaire transmise par des moustiques.

[[Catégorie:Maladie infectieuse]]

[[en:Malaria]]
[[sw:Malaria]]</text>
    </revision>
  </page>
  <page>
    <title>Michelin</title>
    <ns>0</ns>
    <id>27</id>
    <revision>
      <id>10027</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Société
| date de création = 1889
| siège (ville) = Clermont-Ferrand
| secteurs d'activités = Pneumatiques
}}
'''Michelin''' est un fabricant français de pneumatiques dont le siège est à Clermont-Ferrand.

[[Catégorie:Entreprise française]]

[[en:Michelin]]</text>
    </revision>
  </page>
  <page>
    <title>Lion</title>
    <ns>0</ns>
    <id>28</id>
    <revision>
      <id>10028</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">Le '''lion''' (''Panthera leo'') est un grand félin d'Afrique et d'Inde.

[[Catégorie:Mammifère]]

[[en:Lion]]
[[sw:Simba]]</text>
    </revision>
  </page>
  <page>
    <title>Marie Curie</title>
    <ns>0</ns>
    <id>29</id>
    <revision>
      <id>10029</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Biographie
| date de naissance = 7 novembre 1867
| lieu de naissance = Varsovie
| activité = Physicienne
}}
'''Marie Curie''', née en 1867 à Varsovie et morte en 1934, est une physicienne franco-polonaise. Avec [[Pierre Curie]], elle découvre le [[radium]].

[[Catégorie:Lauréat du prix Nobel]]
[[Catégorie:Personnalité transférée au Panthéon de Paris]]

[[en:Marie Curie]]
[[sw:Marie Curie]]</text>
    </revision>
  </page>
  <page>
    <title>Édith Piaf</title>
    <ns>0</ns>
    <id>30</id>
    <revision>
      <id>10030</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Biographie
| date de naissance = 19 décembre 1915
| lieu de naissance = [[Paris]]
| activité = Chanteuse
}}
'''Édith Piaf''' (1915-1963) est une chanteuse française, interprète de ''[[La Vie en rose]]''.

[[Catégorie:Naissance à Paris]]
[[Catégorie:Chanteuse française]]

[[en:Édith Piaf]]</text>
    </revision>
  </page>
  <page>
    <title>Rome</title>
    <ns>0</ns>
    <id>31</id>
    <revision>
      <id>10031</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Ville
| pays = [[Italie]]
| statut = Capitale
| fuseau horaire = UTC+1
}}
'''Rome''' est la capitale de l'[[Italie]]. La ville est située sur le Tibre.

[[Catégorie:Capitale en Europe]]

[[en:Rome]]</text>
    </revision>
  </page>
  <page>
    <title>Catégorie:Écrivain français</title>
    <ns>14</ns>
    <id>32</id>
    <revision>
      <id>10032</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Catégorie:Personnalité]]</text>
    </revision>
  </page>
  <page>
    <title>Italie</title>
    <ns>0</ns>
    <id>33</id>
    <revision>
      <id>10033</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Pays
| capitale = [[Rome]]
| monnaie = [[Euro]]
| langues officielles = Italien
}}
L{{'}}'''Italie''' est un pays d'Europe du Sud, bordé au nord par les [[Alpes]].

[[Catégorie:Pays d'Europe]]
[[Catégorie:État membre des Nations unies]]

[[en:Italy]]</text>
    </revision>
  </page>
  <page>
    <title>Football</title>
    <ns>0</ns>
    <id>34</id>
    <revision>
      <id>10034</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">Le '''football''' est un sport qui oppose deux équipes de onze joueurs.

[[Catégorie:Sport collectif]]

[[de:Fußball]]
[[en:Association football]]
[[sw:Mpira wa miguu]]</text>
    </revision>
  </page>
  <page>
    <title>PSG</title>
    <ns>0</ns>
    <id>35</id>
    <redirect title="Paris Saint-Germain Football Club" />
    <revision>
      <id>10035</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECTION [[Paris Saint-Germain Football Club]]</text>
    </revision>
  </page>
  <page>
    <title>Organisation du traité de l'Atlantique nord</title>
    <ns>0</ns>
    <id>36</id>
    <revision>
      <id>10036</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Organisation
| création = 1949
| siège = [[Bruxelles]]
| type = Alliance militaire
}}
L{{'}}'''OTAN''' est une alliance militaire fondée en 1949, dont la [[France]] est membre.

[[Catégorie:Organisation internationale]]

[[en:NATO]]</text>
    </revision>
  </page>
  <page>
    <title>Albert Camus</title>
    <ns>0</ns>
    <id>37</id>
    <revision>
      <id>10037</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Écrivain
| date de naissance = 7 novembre 1913
| lieu de naissance = Mondovi
| œuvres principales = ''[[L'Étranger]]''
}}
'''Albert Camus''' (1913-1960) est un écrivain français né en Algérie. Il reçoit le [[prix Nobel]] de littérature en 1957.

[[Catégorie:Romancier français]]
[[Catégorie:Lauréat du prix Nobel]]

[[en:Albert Camus]]</text>
    </revision>
  </page>
  <page>
    <title>Jazz</title>
    <ns>0</ns>
    <id>38</id>
    <revision>
      <id>10038</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">Le '''jazz''' est un genre musical né aux États-Unis.

[[Catégorie:Genre musical]]

[[en:Jazz]]</text>
    </revision>
  </page>
  <page>
    <title>ONU</title>
    <ns>0</ns>
    <id>39</id>
    <redirect title="Organisation des Nations unies" />
    <revision>
      <id>10039</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECTION [[Organisation des Nations unies]]</text>
    </revision>
  </page>
  <page>
    <title>Sherlock Holmes</title>
    <ns>0</ns>
    <id>40</id>
    <revision>
      <id>10040</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Sherlock Holmes''' est un détective de fiction créé par Arthur Conan Doyle en 1887.

[[Catégorie:Détective de fiction]]

[[en:Sherlock Holmes]]</text>
    </revision>
  </page>
  <page>
    <title>Catégorie:Capitale en Afrique</title>
    <ns>14</ns>
    <id>41</id>
    <revision>
      <id>10041</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Catégorie:Ville]]</text>
    </revision>
  </page>
  <page>
    <title>Ville Lumière</title>
    <ns>0</ns>
    <id>42</id>
    <redirect title="Paris" />
    <revision>
      <id>10042</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECTION [[Paris]]</text>
    </revision>
  </page>
  <page>
    <title>Kofi Annan</title>
    <ns>0</ns>
    <id>43</id>
    <revision>
      <id>10043</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Biographie
| date de naissance = 8 avril 1938
| lieu de naissance = Kumasi
| activité = Diplomate
}}
'''Kofi Annan''' (1938-2018) est un diplomate ghanéen, secrétaire général de l'[[ONU]] de 1997 à 2006.

[[Catégorie:Lauréat du prix Nobel]]
[[Catégorie:Naissance en 1938]]

[[en:Kofi Annan]]
[[sw:Kofi Annan]]</text>
    </revision>
  </page>
  <page>
    <title>Institut Pasteur</title>
    <ns>0</ns>
    <id>44</id>
    <revision>
      <id>10044</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Organisation
| création = 1887
| siège = [[Paris]]
| type = Fondation
}}
L{{'}}'''Institut Pasteur''' est une fondation consacrée à l'étude des microbes, créée par [[Louis Pasteur]].

[[Catégorie:Institut de recherche]]
[[Catégorie:Organisme ayant son siège à Paris]]

[[en:Pasteur Institute]]</text>
    </revision>
  </page>
  <page>
    <title>Napoléon Bonaparte</title>
    <ns>0</ns>
    <id>45</id>
    <redirect title="Napoléon Ier" />
    <revision>
      <id>10045</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECTION [[Napoléon Ier]]</text>
    </revision>
  </page>
  <page>
    <title>France</title>
    <ns>0</ns>
    <id>46</id>
    <revision>
      <id>10046</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Pays
| capitale = [[Paris]]
| monnaie = [[Euro]]
| langues officielles = [[Français]]
}}
La '''France''' est un pays d'Europe de l'Ouest, voisin de la [[Suisse]] et de l'[[Italie]]. Sa capitale est [[Paris]].

[[Catégorie:Pays d'Europe]]
[[Catégorie:État membre des Nations unies]]

[[en:France]]
[[sw:Ufaransa]]</text>
    </revision>
  </page>
  <page>
    <title>Bataille de Waterloo</title>
    <ns>0</ns>
    <id>47</id>
    <revision>
      <id>10047</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Conflit militaire
| date = 18 juin 1815
| lieu = Waterloo
| issue = Victoire des coalisés
}}
La '''bataille de Waterloo''', livrée au sud de [[Bruxelles]], est la dernière bataille de [[Napoléon Ier|Napoléon]].

[[Catégorie:Bataille de 1815]]

[[en:Battle of Waterloo]]</text>
    </revision>
  </page>
  <page>
    <title>Maria Skłodowska</title>
    <ns>0</ns>
    <id>48</id>
    <redirect title="Marie Curie" />
    <revision>
      <id>10048</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECTION [[Marie Curie]]</text>
    </revision>
  </page>
  <page>
    <title>C++</title>
    <ns>0</ns>
    <id>49</id>
    <revision>
      <id>10049</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Langage de programmation
| auteur = Bjarne Stroustrup
| date de première version = 1985
| typage = Statique
}}
'''C++''' est un langage de programmation dérivé du C.

[[Catégorie:Informatique]]
[[Catégorie:Langage de programmation]]

[[en:C++]]</text>
    </revision>
  </page>
  <page>
    <title>OTAN</title>
    <ns>0</ns>
    <id>50</id>
    <redirect title="Organisation du traité de l'Atlantique nord" />
    <revision>
      <id>10050</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECTION [[Organisation du traité de l'Atlantique nord]]</text>
    </revision>
  </page>
  <page>
    <title>Olympique de Marseille</title>
    <ns>0</ns>
    <id>51</id>
    <revision>
      <id>10051</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Club de football
| date de fondation = 1899
| stade = Stade Vélodrome
| championnat actuel = Ligue 1
}}
L{{'}}'''Olympique de Marseille''' est un club de [[football]] de [[Marseille]], champion d'Europe en 1993.

[[Catégorie:Club de football en France]]

[[en:Olympique de Marseille]]</text>
    </revision>
  </page>
  <page>
    <title>Société nationale des chemins de fer français</title>
    <ns>0</ns>
    <id>52</id>
    <revision>
      <id>10052</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Société
| date de création = 1938
| siège (ville) = Saint-Denis
| secteurs d'activités = Transport ferroviaire
}}
La '''SNCF''' est l'entreprise ferroviaire publique française. Son premier TGV a relié [[Paris]] à [[Lyon]].

[[Catégorie:Entreprise française]]

[[en:SNCF]]</text>
    </revision>
  </page>
  <page>
    <title>Unesco</title>
    <ns>0</ns>
    <id>53</id>
    <redirect title="Organisation des Nations unies pour l'éducation, la science et la culture" />
    <revision>
      <id>10053</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECTION [[Organisation des Nations unies pour l'éducation, la science et la culture]]</text>
    </revision>
  </page>
  <page>
    <title>Catégorie:Constructeur automobile français</title>
    <ns>14</ns>
    <id>54</id>
    <revision>
      <id>10054</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Catégorie:Entreprise française]]</text>
    </revision>
  </page>
  <page>
    <title>Catégorie:Lauréat du prix Nobel</title>
    <ns>14</ns>
    <id>55</id>
    <revision>
      <id>10055</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Catégorie:Personnalité]]</text>
    </revision>
  </page>
  <page>
    <title>Claude Monet</title>
    <ns>0</ns>
    <id>56</id>
    <revision>
      <id>10056</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Biographie
| date de naissance = 14 novembre 1840
| lieu de naissance = [[Paris]]
| activité = Peintre
}}
'''Claude Monet''' (1840-1926) est un peintre français, l'un des fondateurs de l'[[impressionnisme]]. Il a souvent peint la [[Seine]].

[[Catégorie:Naissance à Paris]]
[[Catégorie:Peintre français]]

[[en:Claude Monet]]</text>
    </revision>
  </page>
  <page>
    <title>Real Madrid Club de Fútbol</title>
    <ns>0</ns>
    <id>57</id>
    <revision>
      <id>10057</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Club de football
| date de fondation = 1902
| stade = Santiago-Bernabéu
| championnat actuel = Liga
}}
Le '''Real Madrid''' est un club espagnol de [[football]], qu'a entraîné [[Zinédine Zidane]].

[[Catégorie:Club de football en Espagne]]

[[en:Real Madrid CF]]
[[sw:Real Madrid]]</text>
    </revision>
  </page>
  <page>
    <title>Prix Nobel</title>
    <ns>0</ns>
    <id>58</id>
    <revision>
      <id>10058</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">Le '''prix Nobel''' est une récompense décernée depuis 1901. [[Marie Curie]] l'a obtenu deux fois.

[[Catégorie:Distinction internationale]]

[[de:Nobelpreis]]
[[en:Nobel Prize]]
[[sw:Tuzo ya Nobel]]</text>
    </revision>
  </page>
  <page>
    <title>Daft Punk</title>
    <ns>0</ns>
    <id>59</id>
    <revision>
      <id>10059</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Musique (artiste)
| pays d'origine = [[France]]
| genre = House
| années actives = 1993-2021
}}
'''Daft Punk''' est un groupe de musique électronique formé à [[Paris]] en 1993 et séparé en 2021.

[[Catégorie:Groupe de musique français]]

[[en:Daft Punk]]</text>
    </revision>
  </page>
  <page>
    <title>Les Misérables</title>
    <ns>0</ns>
    <id>60</id>
    <revision>
      <id>10060</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Livre
| auteur = [[Victor Hugo]]
| genre = Roman
| dateparution = 1862
}}
'''''Les Misérables''''' est un [[Roman (littérature)|roman]] de [[Victor Hugo]] publié en 1862.

[[Catégorie:Roman français]]
[[Catégorie:Roman paru en 1862]]

[[en:Les Misérables]]</text>
    </revision>
  </page>
  <page>
    <title>Blaise Pascal</title>
    <ns>0</ns>
    <id>61</id>
    <revision>
      <id>10061</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Biographie
| date de naissance = 19 juin 1623
| lieu de naissance = Clermont
| activité = Mathématicien
}}
'''Blaise Pascal''', né en 1623 et mort à [[Paris]] en 1662, est un mathématicien et philosophe français.

[[Catégorie:Philosophe français]]
[[Catégorie:Décès à Paris]]

[[en:Blaise Pascal]]</text>
    </revision>
  </page>
  <page>
    <title>Le Monde</title>
    <ns>0</ns>
    <id>62</id>
    <revision>
      <id>10062</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Presse
| périodicité = Quotidien
| date de fondation = 1944
| ville d'édition = [[Paris]]
}}
'''''Le Monde''''' est un journal français fondé en 1944.

[[Catégorie:Presse quotidienne française]]

[[en:Le Monde]]</text>
    </revision>
  </page>
  <page>
    <title>Algorithme</title>
    <ns>0</ns>
    <id>63</id>
    <revision>
      <id>10063</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">Un '''algorithme''' est une suite finie d'opérations permettant de résoudre un problème.

[[Catégorie:Informatique]]

[[en:Algorithm]]</text>
    </revision>
  </page>
  <page>
    <title>Nantes</title>
    <ns>0</ns>
    <id>64</id>
    <revision>
      <id>10064</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Commune de France
| région = Pays de la Loire
| département = Loire-Atlantique
| insee = 44109
}}
'''Nantes''' est une commune de l'ouest de la [[France]], située sur la [[Loire]]. [[Jules Verne]] y est né.

[[Catégorie:Ville en France]]
[[Catégorie:Préfecture en France]]</text>
    </revision>
  </page>
  <page>
    <title>Concorde (avion)</title>
    <ns>0</ns>
    <id>65</id>
    <revision>
      <id>10065</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">Le '''Concorde''' est un avion de ligne supersonique franco-britannique, en service de 1976 à 2003.

[[Catégorie:Avion de ligne]]

[[en:Concorde]]</text>
    </revision>
  </page>
  <page>
    <title>Nelson Mandela</title>
    <ns>0</ns>
    <id>66</id>
    <revision>
      <id>10066</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Biographie
| date de naissance = 18 juillet 1918
| lieu de naissance = Mvezo
| activité = Homme d'État
}}
'''Nelson Mandela''' (1918-2013) est un homme d'État sud-africain, élu président en 1994 après avoir passé vingt-sept ans en prison.

[[Catégorie:Lauréat du prix Nobel]]
[[Catégorie:Naissance en 1918]]

[[en:Nelson Mandela]]
[[sw:Nelson Mandela]]</text>
    </revision>
  </page>
  <page>
    <title>Voltaire</title>
    <ns>0</ns>
    <id>67</id>
    <revision>
      <id>10067</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''François-Marie Arouet''', dit '''Voltaire''', est un philosophe des Lumières, né et mort à [[Paris]]. Il vécut longtemps près de [[Genève]].

[[Catégorie:Naissance à Paris]]
[[Catégorie:Membre de l'Académie française]]

[[en:Voltaire]]</text>
    </revision>
  </page>
  <page>
    <title>Traité de Versailles</title>
    <ns>0</ns>
    <id>68</id>
    <revision>
      <id>10068</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">Le '''traité de Versailles''' est un traité de paix signé en 1919 entre l'Allemagne et les Alliés.

[[Catégorie:Traité]]
[[Catégorie:Histoire de France]]

[[en:Treaty of Versailles]]</text>
    </revision>
  </page>
  <page>
    <title>Napoléon Ier</title>
    <ns>0</ns>
    <id>69</id>
    <revision>
      <id>10069</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Biographie
| date de naissance = 15 août 1769
| lieu de naissance = Ajaccio
| activité = Empereur
}}
'''Napoléon Bonaparte''', né en [[Corse]] en 1769 et mort en 1821, est le premier empereur des Français. Il est vaincu à [[Bataille de Waterloo|Waterloo]].

[[Catégorie:Chef d'État français]]
[[Catégorie:Naissance en 1769]]

[[en:Napoleon]]</text>
    </revision>
  </page>
  <page>
    <title>Catégorie:Fleuve en France</title>
    <ns>14</ns>
    <id>70</id>
    <revision>
      <id>10070</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Catégorie:Lieu]]</text>
    </revision>
  </page>
  <page>
    <title>Charles de Gaulle</title>
    <ns>0</ns>
    <id>71</id>
    <revision>
      <id>10071</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Biographie
| date de naissance = 22 novembre 1890
| lieu de naissance = Lille
| activité = Militaire, homme d'État
}}
'''Charles de Gaulle''' est un général et homme d'État, président de la [[France|République française]] de 1959 à 1969.

[[Catégorie:Chef d'État français]]
[[Catégorie:Naissance en 1890]]

[[en:Charles de Gaulle]]</text>
    </revision>
  </page>
  <page>
    <title>Pelé</title>
    <ns>0</ns>
    <id>72</id>
    <revision>
      <id>10072</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Footballeur
| date de naissance = 23 octobre 1940
| lieu de naissance = Três Corações
| position = Attaquant
}}
'''Pelé''' (1940-2022) est un footballeur, trois fois champion du monde avec le [[Brésil]].

[[Catégorie:Vainqueur de la Coupe du monde de football]]

[[en:Pelé]]
[[sw:Pelé]]</text>
    </revision>
  </page>
  <page>
    <title>Catégorie:Chef d'État français</title>
    <ns>14</ns>
    <id>73</id>
    <revision>
      <id>10073</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Catégorie:Personnalité]]</text>
    </revision>
  </page>
  <page>
    <title>Organisation des Nations unies</title>
    <ns>0</ns>
    <id>74</id>
    <revision>
      <id>10074</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Organisation
| création = 1945
| siège = New York
| type = Organisation internationale
}}
L{{'}}'''Organisation des Nations unies''' ('''ONU''') est une organisation internationale fondée en 1945 pour maintenir la paix. [[Kofi Annan]] l'a dirigée pendant dix ans.

[[Catégorie:Organisation internationale]]
[[Catégorie:Organisme fondé en 1945]]

[[de:Vereinte Nationen]]
[[en:United Nations]]
[[ru:Организация Объединённых Наций]]
[[sw:Umoja wa Mataifa]]</text>
    </revision>
  </page>
  <page>
    <title>Pain</title>
    <ns>0</ns>
    <id>75</id>
    <revision>
      <id>10075</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">Le '''pain''' est un aliment fait de farine et d'eau, cuit au four.

[[Catégorie:Alimentation]]</text>
    </revision>
  </page>
  <page>
    <title>Catégorie:Pays d'Europe</title>
    <ns>14</ns>
    <id>76</id>
    <revision>
      <id>10076</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Catégorie:Lieu]]</text>
    </revision>
  </page>
  <page>
    <title>Seine</title>
    <ns>0</ns>
    <id>77</id>
    <revision>
      <id>10077</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Cours d'eau
| source = Source-Seine
| embouchure = Manche
| pays = [[France]]
}}
La '''Seine''' est un fleuve français qui arrose [[Paris]] et Rouen avant de se jeter dans la Manche.

[[Catégorie:Fleuve en France]]

[[en:Seine]]</text>
    </revision>
  </page>
  <page>
    <title>Jules Verne</title>
    <ns>0</ns>
    <id>78</id>
    <revision>
      <id>10078</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Écrivain
| date de naissance = 8 février 1828
| lieu de naissance = [[Nantes]]
| œuvres principales = ''Le Tour du monde en quatre-vingts jours''
}}
'''Jules Verne''', né à [[Nantes]] en 1828, est un écrivain français connu pour ses [[Roman (littérature)|romans]] d'aventures.

[[Catégorie:Romancier français]]
[[Catégorie:Décès en 1905]]

[[en:Jules Verne]]</text>
    </revision>
  </page>
  <page>
    <title>Molière</title>
    <ns>0</ns>
    <id>79</id>
    <revision>
      <id>10079</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Écrivain
| date de naissance = janvier 1622
| lieu de naissance = [[Paris]]
| œuvres principales = ''Le Misanthrope''
}}
'''Jean-Baptiste Poquelin''', dit '''Molière''', est un comédien et dramaturge français mort à [[Paris]] en 1673.

[[Catégorie:Naissance à Paris]]
[[Catégorie:Décès à Paris]]</text>
    </revision>
  </page>
  <page>
    <title>Catégorie:Personnalité</title>
    <ns>14</ns>
    <id>80</id>
    <revision>
      <id>10080</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve"></text>
    </revision>
  </page>
  <page>
    <title>Catégorie:Ville en France</title>
    <ns>14</ns>
    <id>81</id>
    <revision>
      <id>10081</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Catégorie:Ville]]</text>
    </revision>
  </page>
  <page>
    <title>Olympique lyonnais</title>
    <ns>0</ns>
    <id>82</id>
    <revision>
      <id>10082</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Club de football
| date de fondation = 1950
| stade = Parc Olympique lyonnais
| championnat actuel = Ligue 1
}}
L{{'}}'''Olympique lyonnais''' est un club de [[football]] de [[Lyon]], sept fois de suite champion de France de 2002 à 2008.

[[Catégorie:Club de football en France]]</text>
    </revision>
  </page>
  <page>
    <title>L'Étranger</title>
    <ns>0</ns>
    <id>83</id>
    <revision>
      <id>10083</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Livre
| auteur = [[Albert Camus]]
| genre = Roman
| dateparution = 1942
}}
'''''L'Étranger''''' est le premier roman publié d'[[Albert Camus]].

[[Catégorie:Roman français]]

[[en:The Stranger (Camus novel)]]</text>
    </revision>
  </page>
  <page>
    <title>Ritz Paris</title>
    <ns>0</ns>
    <id>84</id>
    <revision>
      <id>10084</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">Le '''Ritz''' est un hôtel de luxe situé place Vendôme, à [[Paris]].

[[Catégorie:Hôtel à Paris]]

[[en:Hôtel Ritz Paris]]</text>
    </revision>
  </page>
  <page>
    <title>Peugeot</title>
    <ns>0</ns>
    <id>85</id>
    <revision>
      <id>10085</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Peugeot''' est une marque automobile française, concurrente de [[Renault]].

[[Catégorie:Constructeur automobile français]]
[[Catégorie:Entreprise française]]</text>
    </revision>
  </page>
  <page>
    <title>Alpes</title>
    <ns>0</ns>
    <id>86</id>
    <revision>
      <id>10086</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">Les '''Alpes''' sont une chaîne de montagnes qui s'étend notamment en [[France]], en [[Suisse]] et en [[Italie]].

[[Catégorie:Chaîne de montagnes en Europe]]

[[en:Alps]]</text>
    </revision>
  </page>
  <page>
    <title>Bruxelles</title>
    <ns>0</ns>
    <id>87</id>
    <revision>
      <id>10087</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Ville
| pays = Belgique
| statut = Capitale
| fuseau horaire = UTC+1
}}
'''Bruxelles''' est la capitale de la Belgique et le siège de l'[[OTAN]].

[[Catégorie:Capitale en Europe]]

[[en:Brussels]]</text>
    </revision>
  </page>
  <page>
    <title>CERN</title>
    <ns>0</ns>
    <id>88</id>
    <redirect title="Organisation européenne pour la recherche nucléaire" />
    <revision>
      <id>10088</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECTION [[Organisation européenne pour la recherche nucléaire]]</text>
    </revision>
  </page>
  <page>
    <title>Français</title>
    <ns>0</ns>
    <id>89</id>
    <revision>
      <id>10089</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Langue
| pays = [[France]], [[Suisse]], Belgique
| famille = Langues romanes
| iso1 = fr
}}
Le '''français''' est une langue romane, issue du latin.

[[Catégorie:Langue romane]]

[[en:French language]]</text>
    </revision>
  </page>
  <page>
    <title>Catégorie:Ville en Suisse</title>
    <ns>14</ns>
    <id>90</id>
    <revision>
      <id>10090</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Catégorie:Ville]]</text>
    </revision>
  </page>
  <page>
    <title>Suisse</title>
    <ns>0</ns>
    <id>91</id>
    <revision>
      <id>10091</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Pays
| capitale = Berne (de facto)
| monnaie = Franc suisse
| langues officielles = Allemand, [[français]], italien, romanche
}}
La '''Suisse''' est un pays d'Europe formé de vingt-six cantons, dont celui de [[Genève]].

[[Catégorie:Pays d'Europe]]
[[Catégorie:État membre des Nations unies]]

[[en:Switzerland]]</text>
    </revision>
  </page>
  <page>
    <title>Musée du Louvre</title>
    <ns>0</ns>
    <id>92</id>
    <revision>
      <id>10092</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Musée
| ville = [[Paris]]
| date d'ouverture = 1793
| type = Musée d'art
}}
Le '''musée du Louvre''' est un musée situé à [[Paris]], sur la rive droite de la [[Seine]]. On y voit ''[[La Joconde]]''.

[[Catégorie:Monument à Paris]]
[[Catégorie:Musée à Paris]]

[[en:Louvre]]</text>
    </revision>
  </page>
  <page>
    <title>Émile Zola</title>
    <ns>0</ns>
    <id>93</id>
    <revision>
      <id>10093</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Écrivain
| date de naissance = 2 avril 1840
| lieu de naissance = [[Paris]]
| œuvres principales = ''[[Germinal (roman)|Germinal]]''
}}
'''Émile Zola''' (1840-1902) est un écrivain et journaliste français, auteur de ''[[Germinal (roman)|Germinal]]''.

[[Catégorie:Romancier français]]
[[Catégorie:Naissance à Paris]]</text>
    </revision>
  </page>
  <page>
    <title>Aéroport de Paris-Charles-de-Gaulle</title>
    <ns>0</ns>
    <id>94</id>
    <revision>
      <id>10094</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Aéroport
| IATA = CDG
| OACI = LFPG
| pays = [[France]]
}}
L{{'}}'''aéroport de Paris-Charles-de-Gaulle''', ouvert en 1974, est situé au nord-est de [[Paris]]. C'est la base principale d'[[Air France]].

[[Catégorie:Aéroport en France]]

[[en:Charles de Gaulle Airport]]</text>
    </revision>
  </page>
  <page>
    <title>Pierre Curie</title>
    <ns>0</ns>
    <id>95</id>
    <revision>
      <id>10095</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Biographie
| date de naissance = 15 mai 1859
| lieu de naissance = [[Paris]]
| activité = Physicien
}}
'''Pierre Curie''', né en 1859 à [[Paris]] et mort en 1906, est un physicien français, époux de [[Marie Curie]].

[[Catégorie:Naissance à Paris]]
[[Catégorie:Lauréat du prix Nobel]]

[[en:Pierre Curie]]</text>
    </revision>
  </page>
  <page>
    <title>Roman (littérature)</title>
    <ns>0</ns>
    <id>96</id>
    <revision>
      <id>10096</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">Le '''roman''' est un genre littéraire : un long récit en prose.

[[Catégorie:Genre littéraire]]

[[en:Novel]]</text>
    </revision>
  </page>
  <page>
    <title>Catégorie:Naissance à Paris</title>
    <ns>14</ns>
    <id>97</id>
    <revision>
      <id>10097</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Catégorie:Personnalité]]</text>
    </revision>
  </page>
  <page>
    <title>Gustave Eiffel</title>
    <ns>0</ns>
    <id>98</id>
    <revision>
      <id>10098</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Gustave Eiffel''', né à Dijon en 1832, est un ingénieur français dont l'entreprise a construit la [[tour Eiffel]].

[[Catégorie:Ingénieur français]]
[[Catégorie:Décès à Paris]]

[[en:Gustave Eiffel]]</text>
    </revision>
  </page>
  <page>
    <title>Germinal (roman)</title>
    <ns>0</ns>
    <id>99</id>
    <revision>
      <id>10099</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Livre
| auteur = [[Émile Zola]]
| genre = Roman
| dateparution = 1885
}}
'''''Germinal''''' est un roman d'[[Émile Zola]] qui raconte une grève de mineurs.

[[Catégorie:Roman français]]</text>
    </revision>
  </page>
  <page>
    <title>Catégorie:Capitale en Europe</title>
    <ns>14</ns>
    <id>100</id>
    <revision>
      <id>10100</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Catégorie:Ville]]</text>
    </revision>
  </page>
  <page>
    <title>Catégorie:Chanson française</title>
    <ns>14</ns>
    <id>101</id>
    <revision>
      <id>10101</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Catégorie:Œuvre]]</text>
    </revision>
  </page>
  <page>
    <title>Académie française</title>
    <ns>0</ns>
    <id>102</id>
    <revision>
      <id>10102</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Organisation
| création = 1635
| siège = [[Paris]]
| type = Académie
}}
L{{'}}'''Académie française''' est une institution fondée par Richelieu, chargée de veiller sur le [[français]].

[[Catégorie:Organisme ayant son siège à Paris]]

[[en:Académie Française]]</text>
    </revision>
  </page>
  <page>
    <title>Révolution française</title>
    <ns>0</ns>
    <id>103</id>
    <revision>
      <id>10103</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">La '''Révolution française''' commence en 1789 et met fin à la monarchie absolue en [[France]].

[[Catégorie:Histoire de France]]

[[en:French Revolution]]</text>
    </revision>
  </page>
  <page>
    <title>République française</title>
    <ns>0</ns>
    <id>104</id>
    <redirect title="France" />
    <revision>
      <id>10104</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECTION [[France]]</text>
    </revision>
  </page>
  <page>
    <title>Mercure (planète)</title>
    <ns>0</ns>
    <id>105</id>
    <revision>
      <id>10105</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''Mercure''' est la planète la plus proche du Soleil.

[[Catégorie:Planète du Système solaire]]

[[en:Mercury (planet)]]</text>
    </revision>
  </page>
  <page>
    <title>Brésil</title>
    <ns>0</ns>
    <id>106</id>
    <revision>
      <id>10106</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Pays
| capitale = Brasilia
| monnaie = Réal
| langues officielles = Portugais
}}
Le '''Brésil''' est le plus vaste pays d'Amérique du Sud et le premier producteur de [[café]].

[[Catégorie:Pays d'Amérique]]
[[Catégorie:État membre des Nations unies]]

[[en:Brazil]]
[[sw:Brazil]]</text>
    </revision>
  </page>
  <page>
    <title>Université de Paris</title>
    <ns>0</ns>
    <id>107</id>
    <revision>
      <id>10107</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">L{{'}}'''université de Paris''' est une ancienne université apparue au XIIe siècle et divisée en 1970. [[Marie Curie]] y a enseigné.

[[Catégorie:Université en France]]

[[en:University of Paris]]</text>
    </revision>
  </page>
  <page>
    <title>Catégorie:Lieu</title>
    <ns>14</ns>
    <id>108</id>
    <revision>
      <id>10108</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve"></text>
    </revision>
  </page>
  <page>
    <title>Corse</title>
    <ns>0</ns>
    <id>109</id>
    <revision>
      <id>10109</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">La '''Corse''' est une île française de la Méditerranée, où naquit [[Napoléon Ier|Napoléon]].

[[Catégorie:Île en France]]

[[en:Corsica]]</text>
    </revision>
  </page>
  <page>
    <title>La Joconde</title>
    <ns>0</ns>
    <id>110</id>
    <revision>
      <id>10110</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Art
| artiste = [[Léonard de Vinci]]
| technique = Huile sur bois
| musée = [[Louvre]]
}}
'''''La Joconde''''' est un portrait peint par [[Léonard de Vinci]] et conservé au [[Louvre]].

[[Catégorie:Tableau du musée du Louvre]]

[[en:Mona Lisa]]</text>
    </revision>
  </page>
  <page>
    <title>La Vie en rose</title>
    <ns>0</ns>
    <id>111</id>
    <revision>
      <id>10111</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">'''''La Vie en rose''''' est une chanson d'[[Édith Piaf]], sur une musique de Louiguy.

[[Catégorie:Chanson française]]

[[en:La Vie en rose]]</text>
    </revision>
  </page>
  <page>
    <title>Albert Einstein</title>
    <ns>0</ns>
    <id>112</id>
    <revision>
      <id>10112</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Biographie
| date de naissance = 14 mars 1879
| lieu de naissance = Ulm
| activité = Physicien
}}
'''Albert Einstein''' (1879-1955) est un physicien né en Allemagne. Il publie sa théorie de la relativité restreinte en 1905, alors qu'il vit en [[Suisse]].

[[Catégorie:Lauréat du prix Nobel]]
[[Catégorie:Naissance en 1879]]

[[de:Albert Einstein]]
[[en:Albert Einstein]]
[[sw:Albert Einstein]]</text>
    </revision>
  </page>
  <page>
    <title>Mercure</title>
    <ns>0</ns>
    <id>113</id>
    <revision>
      <id>10113</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Homonymie}}
'''Mercure''' peut désigner :
* [[Mercure (planète)|Mercure]], une planète ;
* le [[Mercure (chimie)|mercure]], un métal ;
* [[Mercure (mythologie)|Mercure]], un dieu romain.

[[Catégorie:Homonymie]]

[[de:Merkur]]
[[en:Mercury]]
[[ru:Меркурий (значения)]]</text>
    </revision>
  </page>
  <page>
    <title>Nairobi</title>
    <ns>0</ns>
    <id>114</id>
    <revision>
      <id>10114</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Ville
| pays = Kenya
| statut = Capitale
| fuseau horaire = UTC+3
}}
'''Nairobi''' est la capitale et la plus grande ville du Kenya.

[[Catégorie:Capitale en Afrique]]

[[en:Nairobi]]
[[sw:Nairobi]]</text>
    </revision>
  </page>
  <page>
    <title>Catégorie:Ville</title>
    <ns>14</ns>
    <id>115</id>
    <revision>
      <id>10115</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Catégorie:Lieu]]</text>
    </revision>
  </page>
  <page>
    <title>Zinédine Zidane</title>
    <ns>0</ns>
    <id>116</id>
    <revision>
      <id>10116</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Footballeur
| date de naissance = 23 juin 1972
| lieu de naissance = [[Marseille]]
| position = Milieu offensif
}}
'''Zinédine Zidane''', né en 1972 à [[Marseille]], est un footballeur français. Il a joué au [[Real Madrid Club de Fútbol|Real Madrid]] avant d'en devenir l'entraîneur.

[[Catégorie:Vainqueur de la Coupe du monde de football]]
[[Catégorie:Naissance en 1972]]

[[en:Zinedine Zidane]]</text>
    </revision>
  </page>
  <page>
    <title>Euro</title>
    <ns>0</ns>
    <id>117</id>
    <revision>
      <id>10117</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">L{{'}}'''euro''' est la monnaie de la [[France]], de l'[[Italie]] et d'autres pays européens.

[[Catégorie:Monnaie]]

[[en:Euro]]</text>
    </revision>
  </page>
  <page>
    <title>Hugo</title>
    <ns>0</ns>
    <id>118</id>
    <revision>
      <id>10118</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Homonymie}}
'''Hugo''' peut désigner :
* [[Victor Hugo]], écrivain français ;
* le [[prix Hugo]], un prix de science-fiction.

[[Catégorie:Homonymie]]</text>
    </revision>
  </page>
  <page>
    <title>Nil</title>
    <ns>0</ns>
    <id>119</id>
    <revision>
      <id>10119</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Cours d'eau
| source = Afrique de l'Est
| embouchure = Méditerranée
| pays = Égypte, Soudan
}}
Le '''Nil''' est un fleuve d'Afrique qui traverse l'Égypte du sud au nord.

[[Catégorie:Fleuve en Afrique]]

[[en:Nile]]
[[sw:Nile]]</text>
    </revision>
  </page>
  <page>
    <title>Catégorie:Organisation</title>
    <ns>14</ns>
    <id>120</id>
    <revision>
      <id>10120</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve"></text>
    </revision>
  </page>
  <page>
    <title>Légion étrangère</title>
    <ns>0</ns>
    <id>121</id>
    <revision>
      <id>10121</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Unité militaire
| création = 1831
| pays = [[France]]
| branche = Armée de terre
}}
La '''Légion étrangère''' est un corps de l'armée française, créé en 1831 et ouvert aux étrangers.

[[Catégorie:Unité militaire française]]

[[en:French Foreign Legion]]</text>
    </revision>
  </page>
  <page>
    <title>Lyon</title>
    <ns>0</ns>
    <id>122</id>
    <revision>
      <id>10122</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Commune de France
| région = Auvergne-Rhône-Alpes
| département = Métropole de Lyon
| insee = 69123
}}
'''Lyon''' est une commune de [[France]] située au confluent du Rhône et de la Saône.

[[Catégorie:Ville en France]]
[[Catégorie:Préfecture en France]]

[[en:Lyon]]</text>
    </revision>
  </page>
  <page>
    <title>Paris Saint-Germain Football Club</title>
    <ns>0</ns>
    <id>123</id>
    <revision>
      <id>10123</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Club de football
| date de fondation = 1970
| stade = Parc des Princes
| championnat actuel = Ligue 1
}}
Le '''Paris Saint-Germain''' est un club de [[football]] fondé en 1970 et basé à [[Paris]].

[[Catégorie:Club de football en France]]

[[en:Paris Saint-Germain FC]]</text>
    </revision>
  </page>
  <page>
    <title>Louis Pasteur</title>
    <ns>0</ns>
    <id>124</id>
    <revision>
      <id>10124</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Biographie
| date de naissance = 27 décembre 1822
| lieu de naissance = Dole
| activité = Chimiste
}}
'''Louis Pasteur''' (1822-1895) est un savant français. Il met au point un vaccin contre la rage et fonde l'[[Institut Pasteur]].

[[Catégorie:Membre de l'Académie française]]
[[Catégorie:Chimiste français]]

[[en:Louis Pasteur]]</text>
    </revision>
  </page>
  <page>
    <title>Tour Eiffel</title>
    <ns>0</ns>
    <id>125</id>
    <revision>
      <id>10125</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Gratte-ciel
| ville = [[Paris]]
| construction = 1887-1889
| hauteur = 330 m
}}
La '''tour Eiffel''' est une tour de fer située à [[Paris]], construite par l'entreprise de [[Gustave Eiffel]].

[[Catégorie:Monument à Paris]]

[[en:Eiffel Tower]]</text>
    </revision>
  </page>
  <page>
    <title>Mont Blanc</title>
    <ns>0</ns>
    <id>126</id>
    <revision>
      <id>10126</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Montagne
| massif = [[Alpes]]
| pays = [[France]], [[Italie]]
| première ascension = 1786
}}
Le '''mont Blanc''' est le plus haut sommet des [[Alpes]].

[[Catégorie:Sommet des Alpes]]

[[en:Mont Blanc]]</text>
    </revision>
  </page>
  <page>
    <title>Tour de France</title>
    <ns>0</ns>
    <id>127</id>
    <revision>
      <id>10127</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">Le '''Tour de France''' est une course cycliste par étapes créée en 1903. Elle s'achève d'ordinaire à [[Paris]].

[[Catégorie:Course cycliste]]</text>
    </revision>
  </page>
  <page>
    <title>Catégorie:Roman français</title>
    <ns>14</ns>
    <id>128</id>
    <revision>
      <id>10128</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">[[Catégorie:Œuvre]]</text>
    </revision>
  </page>
  <page>
    <title>Louvre</title>
    <ns>0</ns>
    <id>129</id>
    <redirect title="Musée du Louvre" />
    <revision>
      <id>10129</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">#REDIRECTION [[Musée du Louvre]]</text>
    </revision>
  </page>
  <page>
    <title>Organisation européenne pour la recherche nucléaire</title>
    <ns>0</ns>
    <id>130</id>
    <revision>
      <id>10130</id>
      <timestamp>2027-01-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">{{Infobox Organisation
| création = 1954
| siège = Meyrin
| type = Laboratoire
}}
Le '''CERN''' est un laboratoire de [[physique]] des particules installé près de [[Genève]].

[[Catégorie:Organisation internationale]]
[[Catégorie:Institut de recherche]]

[[en:CERN]]</text>
    </revision>
  </page>
</mediawiki>
