export default `
1. Which city did the Ottomans capture in 1453?
Constantinople | Vienna | Jerusalem | Alexandria
Its fall ended the Byzantine Empire. The city is now Istanbul.

2. What idea is Magna Carta remembered for?
Even a king must obey the law | Every adult may vote | All land belongs to the church | Trade must be free of taxes
English barons forced King John to accept it in 1215.

3. Which country won independence in 1804 after a revolt by enslaved people?
Haiti | Cuba | Brazil | Jamaica
Toussaint Louverture led much of the struggle against French rule.

4. Whose assassination in 1914 set off World War I?
Archduke Franz Ferdinand | Tsar Nicholas II | Kaiser Wilhelm II | King George V
He was heir to Austria-Hungary’s throne. Alliances then pulled in other powers.

5. Hammurabi of Babylon is best known for what?
A code of laws | A great library | An alphabet | A sea voyage
Nearly 300 rulings were carved on a stone pillar in about 1750 BCE.

6. What did the Meiji Restoration begin in Japan?
Rapid modernization | Rule by the shoguns | A long isolation | A Mongol invasion
After 1868, Japan built railroads, factories and a national school system.

7. Which leader helped free Venezuela, Colombia and Ecuador from Spain?
Simón Bolívar | Hernán Cortés | Benito Juárez | José Martí
He was called the Liberator, and Bolivia is named after him.

8. Which Indian emperor promoted Buddhism after the bloody Kalinga War?
Ashoka | Akbar | Babur | Shah Jahan
He had messages about kindness and duty carved on rocks and pillars.

9. Which African country defeated an Italian invasion at Adwa in 1896?
Ethiopia | Libya | Somalia | Mozambique
The victory under Menelik II kept Ethiopia independent.

10. Which word comes from the title of a book by the scholar al-Khwarizmi?
Algebra | Geometry | Calculus | Arithmetic
He worked in Baghdad in the 800s. The word algorithm comes from his name.

11. What did Copernicus argue in his book of 1543?
The Earth orbits the Sun | The Earth is round | Orbits are ellipses | The stars are suns
Scholars already knew that the Earth was round, but most put it at the center.

12. Which admiral led Ming China’s treasure fleets as far as Africa?
Zheng He | Sun Tzu | Yi Sun-sin | Kublai Khan
He led seven voyages between 1405 and 1433.

13. What was the wedge-shaped writing of Sumer called?
Cuneiform | Hieratic | Sanskrit | Linear B
Scribes pressed a cut reed into wet clay, starting over 5,000 years ago.

14. Which disease was the first to be wiped out worldwide by vaccination?
Smallpox | Measles | Cholera | Tuberculosis
Edward Jenner tested a vaccine in 1796, and the disease was declared gone in 1980.

15. Whose Ninety-five Theses began the Protestant Reformation?
Martin Luther | John Calvin | Henry VIII | Thomas Aquinas
Printing presses spread his protest of 1517 across Europe.

16. Which empire built Angkor Wat?
Khmer | Mughal | Mongol | Ottoman
This temple from the 1100s appears on the flag of Cambodia.

17. Which food was unknown in Europe before 1492?
Potatoes | Wheat | Onions | Cabbages
Potatoes came from the Andes. The swap of crops and animals is called the Columbian Exchange.

18. What did European powers set rules for at the Berlin Conference of 1884?
Claiming land in Africa | Making peace with Russia | Sharing a currency | Exploring Antarctica
No African people were invited, though it shaped their future for generations.

19. Which people spread the alphabet that the Greeks adapted?
Phoenicians | Persians | Sumerians | Babylonians
These sea traders used 22 letters, all consonants. The Greeks added vowels.

20. Who led the Bolsheviks to power in Russia in 1917?
Lenin | Stalin | Marx | Rasputin
His government went on to form the Soviet Union in 1922.

21. Which two countries became independent when British India was divided in 1947?
India and Pakistan | India and Nepal | India and Bangladesh | India and Sri Lanka
Millions had to move in the Partition. Bangladesh split from Pakistan in 1971.

22. What did King Sejong introduce in Korea in the 1440s?
An alphabet | Gunpowder | Rice farming | Buddhism
Hangul was designed to be easy, so that ordinary people could read and write.

23. Mohenjo-daro, known for its drains and street grid, belonged to which civilization?
Indus Valley | Minoan | Olmec | Nubian
The city was built about 4,500 years ago in what is now Pakistan.

24. Which event of 1929 marked the start of the Great Depression?
A stock market crash | A flu pandemic | An oil shortage | A world war
Share prices collapsed in New York. Banks failed, and millions lost their jobs.

25. At which battle was Napoleon finally defeated?
Waterloo | Trafalgar | Austerlitz | Hastings
After losing in 1815, he was sent to the remote island of Saint Helena.

26. Which philosopher tutored Alexander the Great?
Aristotle | Socrates | Plato | Pythagoras
Socrates taught Plato, Plato taught Aristotle, and Aristotle taught Alexander.

27. Which Moroccan traveler of the 1300s described journeys to India, China and Mali?
Ibn Battuta | Marco Polo | Ibn Sina | Saladin
He set out on a pilgrimage to Mecca and kept traveling for almost 30 years.

28. Which machine’s ciphers did Alan Turing help to break in World War II?
Enigma | Colossus | ENIAC | Morse
He built on the work of Polish mathematicians to read German messages.

29. Which ruler founded the Persian Empire and captured Babylon?
Cyrus the Great | Xerxes | Ramses II | Nebuchadnezzar
After taking the city in 539 BCE, he let exiled peoples return home.

30. In 1962, Soviet missiles in which country brought the world close to nuclear war?
Cuba | Vietnam | Korea | Hungary
After 13 tense days, the Soviet Union agreed to take the missiles away.
`;
