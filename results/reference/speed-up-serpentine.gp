# From pivot, which does not replace this file once it is edited: 2283057695c6be10
# To draw the plot again, run: gnuplot speed-up-serpentine.gp
reset
set encoding utf8
set terminal svg size 560,626 dynamic enhanced font 'Helvetica,Arial,sans-serif,15' background '#ffffff'
set output 'speed-up-serpentine.svg'
# For a PDF or a PNG, use two of these lines instead:
# set terminal pdfcairo size 3.500in,3.913in fontscale 0.3375 linewidth 0.9 pointscale 0.85 dashlength 0.6 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-serpentine.pdf'
# set terminal pngcairo size 1120,1252 fontscale 1.5 linewidth 2 pointscale 3 enhanced font 'Helvetica,15' background '#ffffff'
# set output 'speed-up-serpentine.png'

# The columns: the board's side; the speed-up; and the low and the high end of its interval.

name1 = 'auto'
set style line 1 linecolor rgb '#000000' pointtype 7 pointsize 0.75 dashtype 1 linewidth 1.8
$line1 << END
5        5.69038     5.08173     6.21083
7        6.76259     5.2402      6.86815
10       5           3.9715      5.11735
14       6.01156     3.69157     6.20467
20       5.89124     5.26678     6.45693
28       9           7.75652     9.58544
40       13.5656     13.0571     14.6088
56       20.2435     18.8009     21.578
75       24.5708     24.0794     26.2613
100      31.9841     30.4733     34.8916
END

name2 = 'sweep'
set style line 2 linecolor rgb '#a01c80' pointtype 13 pointsize 0.75 dashtype 1 linewidth 1.8
$line2 << END
5        4.92754     4.33005     5.51334
7        6.55052     5.32583     6.91983
10       1.84502     1.65896     1.94172
14       1.09705     1.02075     1.14105
20       1.10795     1.04139     1.19102
28       1.05882     1.01269     1.13002
40       1.02795     1.00218     1.11096
56       1.03101     1.00008     1.09803
75       0.602632    0.576125    0.675063
100      0.616208    0.561169    0.688872
END

name3 = 'window'
set style line 3 linecolor rgb '#c8500a' pointtype 5 pointsize 0.75 dashtype 1 linewidth 1.8
$line3 << END
5        3.28502     2.90181     3.67901
7        3.86037     3.54892     4.12516
10       6.25        5.67046     6.5847
14       6.34146     3.03716     6.96767
20       3.41506     3.2248      3.6941
28       2.57143     2.43312     2.71292
40       1.8338      1.74988     1.97858
56       1.82192     1.74593     1.93973
75       1.73485     1.69139     1.86127
100      1.74459     1.70027     1.8677
END

name4 = 'wavefront'
set style line 4 linecolor rgb '#227fef' pointtype 11 pointsize 0.75 dashtype 1 linewidth 1.8
$line4 << END
5        1.83288     1.7039      1.91112
7        1.80769     1.66145     1.83833
10       1.76678     1.59277     1.87101
14       1.55224     1.44168     1.63105
20       1.54762     1.44469     1.61355
28       1.43096     1.37667     1.5171
40       1.30315     1.27735     1.39579
56       1.26667     1.21999     1.3412
75       0.916       0.898672    0.988487
100      0.924312    0.894156    0.99753
END

name5 = 'zero-one'
set style line 5 linecolor rgb '#115931' pointtype 9 pointsize 0.75 dashtype 1 linewidth 1.8
$line5 << END
5        2.52788     2.27036     2.85348
7        3.01282     2.76036     3.1686
10       1.18765     1.11816     1.23017
14       0.936937    0.871516    0.968655
20       0.833333    0.808752    0.896711
28       0.772009    0.744151    0.818035
40       0.718004    0.705827    0.769251
56       0.707447    0.69201     0.742753
75       0.687688    0.677333    0.731258
100      0.677311    0.647887    0.732797
END

name6 = 'jump'
set style line 6 linecolor rgb '#4a08e0' pointtype 3 pointsize 0.75 dashtype 1 linewidth 1.8
$line6 << END
5        0.735135    0.677036    0.793761
7        1.04444     0.962201    1.07083
10       2.85714     2.60021     2.9614
14       5.07317     4.30269     5.42475
20       7.27612     6.59373     7.85546
28       11.1039     10.7694     11.7477
40       15.9518     15.4451     16.6328
56       22.735      22.0782     23.963
75       26.5046     25.4843     29.0272
100      33.5833     31.6688     37.4287
END

name7 = 'bidirectional'
set style line 7 linecolor rgb '#eeb000' pointtype 8 pointsize 0.75 dashtype 1 linewidth 1.8
$line7 << END
5        1.04615     0.957546    1.10497
7        0.979167    0.904984    1.04852
10       1.07527     1.01309     1.11547
14       1.05906     1.00481     1.10023
20       1.01562     0.961777    1.09137
28       1.00885     0.988403    1.06672
40       0.996988    0.996448    1.06707
56       1           0.928865    1.07197
75       0.982833    0.982833    1.05452
100      0.992611    0.98286     1.08406
END

name8 = 'bfs'
set style line 8 linecolor rgb '#808080' pointtype 6 pointsize 0.75 dashtype 1 linewidth 1.8
$line8 << END
5        1           1           1
7        1           1           1
10       1           1           1
14       1           1           1
20       1           1           1
28       1           1           1
40       1           1           1
56       1           1           1
75       1           1           1
100      1           1           1
END

name9 = 'bitset'
set style line 9 linecolor rgb '#3fc0f0' pointtype 4 pointsize 0.75 dashtype 1 linewidth 1.8
$line9 << END
5        0.829268    0.774674    0.872378
7        0.817391    0.743212    0.84255
10       0.8726      0.78826     0.920323
14       0.83871     0.770488    0.869274
20       0.78629     0.756369    0.842664
28       0.768539    0.738704    0.813619
40       0.730684    0.71012     0.78927
56       0.726776    0.693797    0.770621
75       0.70679     0.687339    0.761636
100      0.713274    0.691033    0.766949
END

# The look that all plots share.
text_colour = '#222222'
faint = '#555555'
set style line 1000 linecolor rgb '#e2e2e2' linewidth 1 dashtype solid
set grid xtics ytics linestyle 1000
set border 3 linecolor rgb faint
set tics nomirror out scale 0.5 textcolor rgb text_colour
set xtics offset 0, 0.2
unset mxtics
unset mytics
set errorbars 0
set pointintervalbox 0 # or gnuplot 6 draws a second, blank marker under each one

set multiplot
set label 'Speed-up over bfs on serpentine' noenhanced at screen 0.021, 0.966 font ',18' textcolor rgb text_colour
set label 'warm mode, distance only; medians with 95% intervals; Intel(R) Xeon(R)' noenhanced at screen 0.021, 0.931 font ',13' textcolor rgb faint
set label 'Processor @ 2.60GHz, avx512' noenhanced at screen 0.021, 0.904 font ',13' textcolor rgb faint
set key Left reverse samplen 2 textcolor rgb text_colour

set margins screen 0.1536, screen 0.9786, screen 0.5767, screen 0.8722
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [0.45179 : 46.49]
set ytics ('0.5×' 0.5, '1×' 1, '2×' 2, '5×' 5, '10×' 10, '20×' 20)
set label 'speed-up' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle, \
     $line6 using 1:2:3:4 with yerrorlines linestyle 6 notitle, \
     $line5 using 1:2:3:4 with yerrorlines linestyle 5 notitle, \
     $line4 using 1:2:3:4 with yerrorlines linestyle 4 notitle, \
     $line3 using 1:2:3:4 with yerrorlines linestyle 3 notitle, \
     $line2 using 1:2:3:4 with yerrorlines linestyle 2 notitle, \
     $line1 using 1:2:3:4 with yerrorlines linestyle 1 notitle, \
     keyentry with linespoints linestyle 1 title name1 at screen 0.096, 0.103, \
     keyentry with linespoints linestyle 2 title name2 at screen 0.096, 0.067, \
     keyentry with linespoints linestyle 3 title name3 at screen 0.096, 0.032, \
     keyentry with linespoints linestyle 4 title name4 at screen 0.415, 0.103, \
     keyentry with linespoints linestyle 5 title name5 at screen 0.415, 0.067, \
     keyentry with linespoints linestyle 6 title name6 at screen 0.415, 0.032, \
     keyentry with linespoints linestyle 7 title name7 at screen 0.735, 0.103, \
     keyentry with linespoints linestyle 8 title name8 at screen 0.735, 0.067, \
     keyentry with linespoints linestyle 9 title name9 at screen 0.735, 0.032

# The lower panel.
unset label
set margins screen 0.1536, screen 0.9786, screen 0.2204, screen 0.5160
set logscale x
set xrange [4.43536 : 112.73]
set xtics noenhanced ('5' 5, '7' 7, '10' 10, '14' 14, '20' 20, '28' 28, '40' 40, '56' 56, '75' 75, '100' 100)
set logscale y
set yrange [0.62837 : 2.0905]
set ytics ('1×' 1, '1.5×' 1.5, '2×' 2)
set label 'board size N' noenhanced at graph 0.5, screen 0.153 center textcolor rgb faint
set label 'near 1×, enlarged' at screen 0.034, graph 0.5 center rotate by 90 textcolor rgb faint
plot $line9 using 1:2:3:4 with yerrorlines linestyle 9 notitle, \
     $line8 using 1:2:3:4 with yerrorlines linestyle 8 notitle, \
     $line7 using 1:2:3:4 with yerrorlines linestyle 7 notitle, \
     $line4 using 1:2:3:4 with yerrorlines linestyle 4 notitle
unset multiplot
unset output
